package model

import (
	"math"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/drawing"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/format/scene"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// Shown is what every view takes.
type Shown struct {
	Models []string `json:"models,omitempty" maxItems:"200" doc:"The models to show; all, if left out."`
	Stamp  string   `json:"stamp,omitempty" maxLength:"100" doc:"Only makes the request differ when the geometry does."`
}

type planInput struct {
	Storey string       `json:"storey,omitempty" maxLength:"200"`
	Height *float64     `json:"height,omitempty" unit:"m" minimum:"-1e6" maximum:"1e6" doc:"Draws the storey at this height, in place of one by name."`
	Window *models.Rect `json:"window,omitempty"`
	Shown
}

type sectionInput struct {
	Path   []models.Point `json:"path" minItems:"2" maxItems:"200"`
	Bottom *float64       `json:"bottom,omitempty" unit:"m" minimum:"-1e6" maximum:"1e6" doc:"Below all that the path passes, if left out."`
	Top    *float64       `json:"top,omitempty" unit:"m" minimum:"-1e6" maximum:"1e6"`
	Depth  float64        `json:"depth,omitempty" unit:"m" minimum:"0" maximum:"100" default:"1.5" doc:"How far behind the cut to draw."`
	Shown
}

// A Drawing is a plan or a section, as the pages draw it.
type Drawing struct {
	Window models.Rect    `json:"window"`
	Shapes []Shape        `json:"shapes" doc:"In the order to paint them."`
	Labels []Label        `json:"labels"`
	Grid   []Line         `json:"grid"`
	Levels []Line         `json:"levels,omitempty"`
	Path   []models.Point `json:"path,omitempty"`
	Bends  []float64      `json:"bends,omitempty"`
	Bottom float64        `json:"bottom" doc:"The lowest height drawn."`
	Top    float64        `json:"top"`
}

// A Shape is one element as it appears.
type Shape struct {
	GUID     string    `json:"guid"`
	Trade    string    `json:"trade"`
	Role     string    `json:"role"`
	Layer    string    `json:"layer" enum:"room,beyond,cut,above"`
	Outlines [][]int64 `json:"outlines,omitempty" doc:"Each is x, y, x, y… in millimetres from the window's least corner."`
	Lines    [][]int64 `json:"lines,omitempty"`
}

// A Label is text centred on a point.
type Label struct {
	Text  string       `json:"text"`
	GUID  string       `json:"guid"`
	Layer string       `json:"layer"`
	At    models.Point `json:"at"`
	Angle float64      `json:"angle"`
	Width float64      `json:"width"`
}

// A Line is a grid line or a level.
type Line struct {
	Label string       `json:"label"`
	From  models.Point `json:"from"`
	To    models.Point `json:"to"`
}

func init() {
	view := func(name, description string) action.Spec {
		return action.Spec{Name: name, Description: description, Unlisted: true}
	}
	action.Define(Module, view("get_plan", "Cuts the plan of a storey from the models."), getPlan)
	action.Define(Module, view("get_section", "Cuts a section along a line on the plan, looking to its left."), getSection)
	action.Define(Module, view("get_meshes", "Gives the models as instanced binary meshes, for the 3D view."), getMeshes)
}

// sets returns all the models, whose storeys count, and those to show.
func (s Shown) sets(c *action.Call) (all, shown *models.Set, err error) {
	if all, err = models.Current(c); err != nil || len(s.Models) == 0 {
		return all, all, err
	}
	hidden := func(m *models.Loaded) bool { return !slices.ContainsFunc(s.Models, m.Is) }
	return all, &models.Set{Models: slices.DeleteFunc(slices.Clone(all.Models), hidden)}, nil
}

func getPlan(c *action.Call, in planInput) (Drawing, error) {
	all, shown, err := in.sets(c)
	if err != nil {
		return Drawing{}, err
	}
	var band drawing.Band
	switch box := all.Box(); {
	case in.Storey != "":
		storey, err := all.Storey(in.Storey)
		if err != nil {
			return Drawing{}, err
		}
		band = drawing.StoreyBand(storey.Elevation, all.Storeys())
	case in.Height != nil:
		band = all.BandAt(*in.Height)
	case !box.IsEmpty():
		band = drawing.Band{
			Bottom: geom.Metres(box.Min.Z),
			Cut:    geom.Metres(min(box.Min.Z+1.2, box.Centre().Z)),
			Top:    geom.Metres(box.Max.Z),
		}
	}
	var window drawing.Rect
	if in.Window != nil {
		window = drawing.Rect{Min: in.Window.Min.Geom(), Max: in.Window.Max.Geom()}
	}
	plan := drawingOf(drawing.Plan(shown.Buildings(), band, window), shown)
	plan.Bottom, plan.Top = models.Round(float64(band.Bottom)), models.Round(float64(band.Top))
	return plan, nil
}

func getSection(c *action.Call, in sectionInput) (Drawing, error) {
	all, shown, err := in.sets(c)
	if err != nil {
		return Drawing{}, err
	}
	box := models.BoxOf(heightsAlong(all, in.Path).Grow(0.5))
	bottom, top := box.Min.Z, box.Max.Z
	if in.Bottom != nil {
		bottom = *in.Bottom
	}
	if in.Top != nil {
		top = *in.Top
	}
	line := drawing.SectionLine{Bottom: geom.Metres(bottom), Top: geom.Metres(top), Depth: geom.Metres(in.Depth)}
	for _, p := range in.Path {
		line.Path = append(line.Path, p.Geom())
	}
	cut := drawing.Section(shown.Buildings(), line)
	if cut.Window.IsEmpty() {
		return Drawing{}, refusal.New(refusal.InvalidInput, "A section needs a path with some length, and a top above its bottom.")
	}
	section := drawingOf(cut, shown)
	section.Path, section.Bottom, section.Top = in.Path, bottom, top
	return section, nil
}

// heightsAlong bounds what stands near a path, or everything if nothing does.
func heightsAlong(set *models.Set, path []models.Point) geom.Box {
	everything, reach, found := set.Box(), geom.EmptyBox(), geom.EmptyBox()
	for _, p := range path {
		reach = reach.Extend(geom.Vec{X: p.X, Y: p.Y})
	}
	reach.Min.Z, reach.Max.Z = everything.Min.Z, everything.Max.Z
	for _, e := range set.Near(reach) {
		found = found.Union(e.Box)
	}
	if found.IsEmpty() {
		return everything
	}
	return found
}

func drawingOf(d drawing.Drawing, set *models.Set) Drawing {
	out := Drawing{Window: models.Rect{Min: models.PointOf(d.Window.Min), Max: models.PointOf(d.Window.Max)}, Bends: d.Bends}
	flat := func(points []geom.Point) []int64 {
		numbers := make([]int64, 0, 2*len(points))
		for _, p := range points {
			numbers = append(numbers, int64(math.Round((p.X-d.Window.Min.X)*1000)), int64(math.Round((p.Y-d.Window.Min.Y)*1000)))
		}
		return numbers
	}
	for _, s := range d.Shapes {
		shape := Shape{GUID: s.GUID, Trade: set.Models[s.Model].Trade, Role: string(s.Role), Layer: string(s.Layer)}
		for _, outline := range s.Outlines {
			shape.Outlines = append(shape.Outlines, flat(outline))
		}
		for _, line := range s.Lines {
			shape.Lines = append(shape.Lines, flat(line))
		}
		out.Shapes = append(out.Shapes, shape)
	}
	for _, l := range d.Labels {
		out.Labels = append(out.Labels, Label{
			Text:  l.Text,
			GUID:  l.GUID,
			Layer: string(l.Layer),
			At:    models.PointOf(l.At),
			Angle: models.Round(l.Angle),
			Width: models.Round(float64(l.Width)),
		})
	}
	out.Grid, out.Levels = linesOf(d.Grid), linesOf(d.Levels)
	return out
}

func linesOf(lines []drawing.Line) []Line {
	out := make([]Line, len(lines))
	for i, line := range lines {
		out[i] = Line{line.Label, models.PointOf(line.From), models.PointOf(line.To)}
	}
	return out
}

func getMeshes(c *action.Call, in Shown) (action.File, error) {
	_, shown, err := in.sets(c)
	if err != nil {
		return action.File{}, err
	}
	var entries []scene.Entry
	for _, e := range shown.Select(models.Selection{}) {
		entries = append(entries, scene.Entry{Element: e.Element, Trade: e.Model.Trade})
	}
	data, err := scene.Encode(entries)
	return action.File{Name: "meshes.bin", Type: "application/octet-stream", Data: data}, err
}
