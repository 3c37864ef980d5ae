// Package additions decides what becomes of the fields that others add to a delivered object.
package additions
