package work

import "time"

// EndStatusGrace makes it as though every wait for a first status had lasted its minute.
func (a *Applier) EndStatusGrace() { a.statusGrace = 0 }

// SetEditGrace sets how long a controller has to react to an edit.
func (a *Applier) SetEditGrace(grace time.Duration) { a.editGrace = grace }

// SetMaxCopies lowers the limit on a set's copies.
func (a *Applier) SetMaxCopies(limit int) { a.maxCopies = limit }

// StallAtOnce makes it as though pending pods had shown no cause for a minute.
func (a *Applier) StallAtOnce() { a.stalledAfter = 0 }
