package models

import (
	"container/list"
	"sync"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// cacheBytes bounds the parsed models that a process keeps between calls.
const cacheBytes = 2 << 30

// parsed is keyed by content, so it can never be stale, and projects may share it.
var parsed = cache{limit: cacheBytes}

type cacheKey struct {
	file      string
	placement geom.Transform
}

// A cache keeps the geometry used last. Calls that want the same entry at once
// share one making of it.
type cache struct {
	limit int

	mutex   sync.Mutex
	entries map[cacheKey]*list.Element
	recent  list.List // of *cacheEntry, the latest first
	bytes   int
}

type cacheEntry struct {
	key   cacheKey
	bytes int // guarded by the cache's mutex

	making   sync.Mutex
	geometry *Geometry
}

func (c *cache) get(key cacheKey, build func() (*building.Model, error)) (*Geometry, error) {
	entry := c.touch(key)
	entry.making.Lock()
	defer entry.making.Unlock()
	if entry.geometry != nil {
		return entry.geometry, nil
	}
	model, err := build()
	if err != nil {
		// Nothing is kept of a failure, which may be only one caller giving up.
		c.weigh(entry, 0)
		return nil, err
	}
	entry.geometry = newGeometry(model)
	c.weigh(entry, footprint(model))
	return entry.geometry, nil
}

func (c *cache) touch(key cacheKey) *cacheEntry {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.entries == nil {
		c.entries = map[cacheKey]*list.Element{}
	}
	if c.entries[key] == nil {
		c.entries[key] = c.recent.PushFront(&cacheEntry{key: key})
	}
	c.recent.MoveToFront(c.entries[key])
	return entryAt(c.entries[key])
}

func entryAt(place *list.Element) *cacheEntry {
	entry, _ := place.Value.(*cacheEntry)
	return entry
}

// weigh records an entry's size, or drops it if that is zero, and then makes room.
func (c *cache) weigh(entry *cacheEntry, bytes int) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	place := c.entries[entry.key]
	if place == nil || entryAt(place) != entry {
		return
	}
	entry.bytes = bytes
	if c.bytes += bytes; bytes == 0 {
		c.drop(place)
	}
	for c.bytes > c.limit && c.recent.Len() > 1 {
		c.drop(c.recent.Back())
	}
}

func (c *cache) drop(place *list.Element) {
	entry := entryAt(place)
	c.recent.Remove(place)
	delete(c.entries, entry.key)
	c.bytes -= entry.bytes
}

// footprint estimates the memory that a model holds.
func footprint(model *building.Model) int {
	const (
		perElement  = 600 // with its texts and its place in the indexes
		perProperty = 80
		perPart     = 104
	)
	bytes := perElement
	counted := map[*geom.Mesh]bool{}
	for i := range model.Elements {
		e := &model.Elements[i]
		bytes += perElement + perProperty*len(e.Properties) + perPart*len(e.Parts)
		for _, part := range e.Parts {
			if !counted[part.Mesh] {
				counted[part.Mesh] = true
				bytes += 24*len(part.Mesh.Vertices) + 12*len(part.Mesh.Triangles)
			}
		}
	}
	return bytes
}
