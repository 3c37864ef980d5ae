// Package checkrunner makes the attempts that the planner asks for in the background, and stores what comes of them.
package checkrunner
