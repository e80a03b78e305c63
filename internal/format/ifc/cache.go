package ifc

import (
	"sync"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

// A shapeCache holds the mesh of each representation item, so that it is built
// once however many elements use it. Building an item never waits for another,
// so goroutines cannot wait in a ring.
type shapeCache struct {
	mutex sync.Mutex
	items map[uint32]*cachedItem
}

type cachedItem struct {
	once  sync.Once
	parts []geom.Instance
	fault error
}

func (b *builder) sharedItem(e step.Entity) []geom.Instance {
	cache := &b.shapes
	cache.mutex.Lock()
	item := cache.items[e.ID()]
	if item == nil {
		item = &cachedItem{fault: errInternal} // stays if building panics
		cache.items[e.ID()] = item
	}
	cache.mutex.Unlock()
	item.once.Do(func() {
		fault, steps := b.fault, b.steps
		b.fault, b.steps = b.ctx.Err(), 0
		if parts := b.item(e); b.spend(e, b.steps+cornersOf(parts)) && b.fault == nil {
			item.parts = parts
		}
		item.fault = b.fault
		b.fault, b.steps = fault, steps
	})
	b.fail(item.fault)
	return item.parts
}
