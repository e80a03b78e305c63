package schedules

import (
	"github.com/holdpoint/holdpoint/internal/core/digest"
	"github.com/holdpoint/holdpoint/internal/core/memo"
	"github.com/holdpoint/holdpoint/internal/engine/cpm"
)

// What a process keeps between calls, at roughly a kilobyte an activity.
const (
	cachedActivities = 600_000
	cachedSchedules  = 64
)

// computed is keyed by a digest of content, so it is never stale, and projects may share it.
var computed = memo.Cache[string, *cpm.Result]{
	Limit: cachedActivities,
	Weigh: func(r *cpm.Result) int { return max(len(r.Dates), cachedActivities/cachedSchedules) },
}

// stampOf names a schedule by all that it is computed from.
func stampOf(parts ...any) string { return digest.Of(parts...)[:24] }
