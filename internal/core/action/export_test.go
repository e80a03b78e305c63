package action

import "time"

// Contest has an action treated as one that has just lost a race.
func (r *Runner) Contest(action string) { r.contests.Store(action, time.Now().Add(time.Hour)) }

// QuickHandler is the time past which a handler counts as slow.
const QuickHandler = quickHandler
