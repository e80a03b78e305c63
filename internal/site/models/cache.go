package models

import (
	"github.com/holdpoint/holdpoint/internal/core/memo"
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// cacheBytes bounds the parsed models that a process keeps between calls.
const cacheBytes = 2 << 30

// parsed is keyed by content, so it can never be stale, and projects may share it.
var parsed = memo.Cache[cacheKey, *Geometry]{
	Limit: cacheBytes,
	Weigh: func(g *Geometry) int { return footprint(g.Model) },
}

type cacheKey struct {
	file      string
	placement geom.Transform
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
