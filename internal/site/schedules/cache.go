package schedules

import (
	"crypto/sha256"
	"encoding/json"
	"slices"
	"sync"

	"github.com/holdpoint/holdpoint/internal/engine/cpm"
)

// What a process keeps between calls, at roughly a kilobyte an activity.
const (
	cachedActivities = 600_000
	cachedSchedules  = 64
)

// computed is keyed by content, so it is never stale, and projects may share it.
var computed cache

type cacheKey [sha256.Size]byte

func keyOf(parts ...any) (cacheKey, error) {
	text, err := json.Marshal(parts)
	return sha256.Sum256(text), err
}

// A cache keeps the schedules used last. Calls that want one at once share its making.
type cache struct {
	mutex   sync.Mutex
	entries []*cacheEntry // the latest last
}

type cacheEntry struct {
	key  cacheKey
	size int // guarded by the cache's mutex

	making sync.Mutex
	result *cpm.Result
}

func (c *cache) get(key cacheKey, build func() (*cpm.Result, error)) (*cpm.Result, error) {
	entry := c.touch(key)
	entry.making.Lock()
	defer entry.making.Unlock()
	if entry.result != nil {
		return entry.result, nil
	}
	result, err := build()
	if err == nil {
		entry.result = result
		c.weigh(entry, len(result.Dates))
	}
	return result, err
}

func (c *cache) touch(key cacheKey) *cacheEntry {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	entry := &cacheEntry{key: key}
	if i := slices.IndexFunc(c.entries, func(e *cacheEntry) bool { return e.key == key }); i >= 0 {
		entry = c.entries[i]
		c.entries = slices.Delete(c.entries, i, i+1)
	}
	c.entries = append(slices.Delete(c.entries, 0, max(len(c.entries)+1-cachedSchedules, 0)), entry)
	return entry
}

func (c *cache) weigh(entry *cacheEntry, size int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	entry.size = size
	total := 0
	for i, e := range slices.Backward(c.entries) {
		// The last two stay whatever their size: a forecast and its update.
		if total += e.size; total > cachedActivities && i < len(c.entries)-2 {
			c.entries = slices.Delete(c.entries, 0, i+1)
			return
		}
	}
}
