package web

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// A caller may spend this many seconds' worth of requests at once.
	burstSeconds = 5
	// An address with no credential gets this part of a credential's rate.
	strangersShare = 10
	// Buckets are forgotten in one go, which costs at most one extra burst each.
	maxBuckets = 100_000
)

// limits holds a bucket of requests for each caller, on this server.
type limits struct {
	perSecond float64

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
}

func newLimits(perSecond float64) *limits {
	return &limits{perSecond: perSecond, buckets: map[string]*rate.Limiter{}}
}

func (l *limits) allow(caller string, now time.Time) bool {
	if l.perSecond == 0 {
		return true
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.buckets[caller] == nil {
		if len(l.buckets) >= maxBuckets {
			clear(l.buckets)
		}
		l.buckets[caller] = rate.NewLimiter(rate.Limit(l.perSecond), max(1, int(l.perSecond*burstSeconds)))
	}
	return l.buckets[caller].AllowN(now, 1)
}
