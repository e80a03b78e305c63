// Package models is the project's building models as every workspace shares
// them: the records of their revisions and clashes, and their parsed geometry,
// placed in the project's coordinates.
package models

import (
	"math"
	"time"

	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// Models are the trades' models.
var Models = item.Kind[Model]{Name: "model", Prefix: "MOD"}

// A Model is one trade's file, in all its revisions.
type Model struct {
	Name      string     `json:"name"`
	Trade     string     `json:"trade"`
	Company   string     `json:"company,omitempty"` // the id of its owner
	Placement Placement  `json:"placement"`
	Archived  bool       `json:"archived,omitempty"`
	Revisions []Revision `json:"revisions"` // oldest first, and never empty
}

// The statuses of a model.
const (
	statusCurrent  = "current"
	statusArchived = "archived"
)

// Header shows a model to every company, since each must fit its work around the others'.
func (m Model) Header() item.Header {
	header := item.Header{Title: m.Name, Status: statusCurrent, Audience: access.Audience{Everyone: true}}
	if m.Archived {
		header.Status = statusArchived
	}
	return header
}

// Latest returns the revision in use.
func (m Model) Latest() Revision { return m.Revisions[len(m.Revisions)-1] }

// InUse lists the models that are not archived, oldest first.
func InUse(src item.Source) ([]*item.Item[Model], error) {
	return Models.List(src, item.Query{Statuses: []string{statusCurrent}})
}

// A Revision is one issue of a model's file.
type Revision struct {
	Number   int            `json:"number"`
	File     string         `json:"file" doc:"The hash of its content."`
	FileName string         `json:"file_name"`
	Bytes    int            `json:"bytes"`
	Schema   string         `json:"schema"`
	Exporter string         `json:"exporter,omitempty"`
	Elements int            `json:"elements"`
	Unbuilt  int            `json:"unbuilt" doc:"Elements whose shape could not be made. Nothing near them counts as checked."`
	Changes  map[string]int `json:"changes,omitempty" doc:"How many elements were added, removed, moved or changed since the revision before."`
	Imported time.Time      `json:"imported"`
	By       access.Author  `json:"by"`
}

// A Placement takes a file's coordinates to the project's.
type Placement struct {
	Offset Vec     `json:"offset"`
	Turn   float64 `json:"turn,omitempty" doc:"Degrees anticlockwise about the file's origin, before the offset."`
	ByMap  bool    `json:"by_map,omitempty" doc:"Set if it was worked out from the files' map coordinates."`
}

// Transform returns the placement as a map of points.
func (p Placement) Transform() geom.Transform {
	sin, cos := math.Sincos(p.Turn * math.Pi / 180)
	return geom.Transform{X: geom.Vec{X: cos, Y: sin}, Y: geom.Vec{X: -sin, Y: cos}, Z: geom.Vec{Z: 1}, Origin: p.Offset.Geom()}
}

// Revised is emitted when the project's geometry changes: a model is imported,
// revised, moved, archived or restored. Its clashes are up to date by then.
type Revised struct {
	Model    string
	Revision int
}
