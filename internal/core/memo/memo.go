// Package memo keeps what was costly to make, such as a parsed model, between
// the calls of one process. Calls share the values, so none may change one.
package memo

import (
	"slices"
	"sync"
)

// alwaysKept entries stay whatever they weigh, since a value is often made from
// one other: a forecast from its update, a placed model from its file.
const alwaysKept = 2

// A Cache keeps the values used last. It is meant for tens of large values, and
// is safe for concurrent use.
type Cache[K comparable, V any] struct {
	// Limit bounds the total weight.
	Limit int
	// Weigh returns a value's weight. If it is nil, each weighs 1.
	Weigh func(V) int

	mutex   sync.Mutex
	entries []*entry[K, V] // the latest last
}

type entry[K comparable, V any] struct {
	key    K
	making sync.Mutex

	// These are guarded by the cache's mutex.
	made   bool
	value  V
	weight int
}

// Get returns the value for key, and builds it if it is not kept. Calls that
// want it at once share one building. Nothing is kept of a failure, which may be
// only one caller giving up.
func (c *Cache[K, V]) Get(key K, build func() (V, error)) (V, error) {
	e := c.touch(key)
	e.making.Lock()
	defer e.making.Unlock()
	if value, made := c.read(e); made {
		return value, nil
	}
	value, err := build()
	if err != nil {
		c.drop(e)
		return value, err
	}
	c.fill(e, value)
	return value, nil
}

// Find returns the value for key, if one is kept.
func (c *Cache[K, V]) Find(key K) (value V, kept bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if e := c.promote(key); e != nil {
		return e.value, e.made
	}
	return value, false
}

// Put keeps value in place of any other for key.
func (c *Cache[K, V]) Put(key K, value V) { c.fill(c.touch(key), value) }

// touch returns the entry for key, and adds an empty one if there is none.
func (c *Cache[K, V]) touch(key K) *entry[K, V] {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	e := c.promote(key)
	if e == nil {
		e = &entry[K, V]{key: key}
		c.entries = append(c.entries, e)
	}
	return e
}

// promote makes the entry for key the latest, or returns nil. The caller holds the mutex.
func (c *Cache[K, V]) promote(key K) *entry[K, V] {
	i := slices.IndexFunc(c.entries, func(e *entry[K, V]) bool { return e.key == key })
	if i < 0 {
		return nil
	}
	e := c.entries[i]
	c.entries = append(slices.Delete(c.entries, i, i+1), e)
	return e
}

func (c *Cache[K, V]) read(e *entry[K, V]) (V, bool) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return e.value, e.made
}

func (c *Cache[K, V]) drop(failed *entry[K, V]) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	c.entries = slices.DeleteFunc(c.entries, func(e *entry[K, V]) bool { return e == failed })
}

// fill gives an entry its value, and forgets the oldest until the rest fit.
func (c *Cache[K, V]) fill(e *entry[K, V], value V) {
	weight := 1
	if c.Weigh != nil {
		weight = c.Weigh(value)
	}
	c.mutex.Lock()
	defer c.mutex.Unlock()
	e.made, e.value, e.weight = true, value, weight
	total := 0
	for i, kept := range slices.Backward(c.entries) {
		if total += kept.weight; total > c.Limit && i < len(c.entries)-alwaysKept {
			c.entries = slices.Delete(c.entries, 0, i+1)
			return
		}
	}
}
