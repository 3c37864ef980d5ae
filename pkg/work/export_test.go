package work

// EndStatusGrace makes it as though every wait for a first status had lasted its minute.
func (a *Applier) EndStatusGrace() { a.statusGrace = 0 }
