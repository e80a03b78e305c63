package room

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/draw"
	"github.com/holdpoint/holdpoint/internal/engine/layout/insight"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
)

// A PlanView is everything that a page needs to draw a plan. Lengths are cm.
type PlanView struct {
	Name  string  `json:"name"`
	Score *int    `json:"score,omitempty"`
	Rooms []Drawn `json:"rooms"`
}

// A Stroke is part of a drawing, as SVG path data.
type Stroke struct {
	Role draw.Role `json:"role"`
	Path string    `json:"path"`
}

// Drawn is one room, judged and drawn.
type Drawn struct {
	ID          string          `json:"id"`
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Origin      layout.Point    `json:"origin"`
	Bounds      layout.Rect     `json:"bounds"`
	OpenFloor   layout.Point    `json:"open_floor"`
	Outline     []layout.Point  `json:"outline"`
	Height      layout.Cm       `json:"height"`
	Area        float64         `json:"m2"`
	Imperial    bool            `json:"imperial"`
	Goal        layout.Goal     `json:"goal" enum:"general,theater,office,bedroom,accessibility"`
	Standard    layout.Standard `json:"standard" enum:"home,ada,a117,part_m2,part_m3"`
	Brief       layout.Brief    `json:"brief"`
	Walls       []DrawnWall     `json:"walls"`
	Doors       []DrawnOpening  `json:"doors"`
	Windows     []DrawnOpening  `json:"windows"`
	Sockets     []layout.Point  `json:"sockets"`
	Columns     []layout.Rect   `json:"columns"`
	Pieces      []DrawnPiece    `json:"pieces"`

	Shell      []Stroke     `json:"shell"`
	Dimensions []Stroke     `json:"dimensions"`
	Figures    []draw.Label `json:"figures"`
	Step       layout.Cm    `json:"step" doc:"The space that one row of dimensions takes."`
	Landings   []string     `json:"landings"`
	RouteWidth layout.Cm    `json:"route_width"`
	Triangle   string       `json:"triangle,omitempty"`

	Sun      layout.Sun `json:"sun"`
	Altitude float64    `json:"altitude"`
	Azimuth  float64    `json:"azimuth"`
	Daylight string     `json:"daylight"`
	Beams    []Beam     `json:"beams"`

	Score     int             `json:"score"`
	Problems  []rules.Problem `json:"problems"`
	Held      []string        `json:"held"`
	Unchecked []string        `json:"unchecked"`
}

// A DrawnWall is one side of a room, from the end at which offsets start.
type DrawnWall struct {
	Name string `json:"name"`
	plane.Segment
	Inward layout.Point `json:"inward"`
}

// A DrawnOpening is a door or a window.
type DrawnOpening struct {
	ID string `json:"id"`
	layout.Opening
	plane.Segment
}

// A Beam is sunlight on its way in, and where it lands.
type Beam struct {
	Air   string `json:"air"`
	Patch string `json:"patch"`
}

// A DrawnPiece is a piece with its symbol, which is about its centre and turned by Angle.
type DrawnPiece struct {
	PieceView
	Title  string       `json:"title"`
	Width  layout.Cm    `json:"width"`
	Depth  layout.Cm    `json:"depth"`
	Height layout.Cm    `json:"height"`
	Level  string       `json:"level" enum:"floor,solid,overhead"`
	Seat   bool         `json:"seat,omitempty" doc:"It can be looked out from."`
	Gaze   layout.Point `json:"gaze"`
	Docks  bool         `json:"docks,omitempty" doc:"It has a host to dock to."`
	Reach  layout.Cm    `json:"reach,omitempty" doc:"Of its light."`
	Angle  float64      `json:"angle"`
	Symbol []Stroke     `json:"symbol"`
	Route  string       `json:"route,omitempty" doc:"The way to it from a door."`
	Needed bool         `json:"needed,omitempty" doc:"The walkway must reach it."`
	Circle *layout.Rect `json:"circle,omitempty" doc:"The square that holds its turning circle."`
}

func strokes(shapes []draw.Shape) []Stroke {
	var list []Stroke
	for _, shape := range shapes {
		// Filled shapes hide those before them, so only lines can share a path.
		if n := len(list) - 1; n >= 0 && list[n].Role == shape.Role && !slices.Contains([]draw.Role{draw.Body, draw.Wall, draw.Soft}, shape.Role) {
			list[n].Path += shape.Path()
		} else {
			list = append(list, Stroke{shape.Role, shape.Path()})
		}
	}
	return list
}

func outline(points []layout.Point) string { return draw.Shape{Points: points, Closed: true}.Path() }

func planView(plan layout.Plan, overrides []rules.Override) PlanView {
	view := PlanView{Name: plan.Name}
	for i := range plan.Rooms {
		view.Rooms = append(view.Rooms, drawn(&plan.Rooms[i], overrides))
	}
	if score, counted := rules.Total(plan, overrides); counted > 0 {
		view.Score = &score
	}
	return view
}

func drawn(room *layout.Room, overrides []rules.Override) Drawn {
	judge, report, items := rules.NewJudge(room, overrides), rules.Check(room, overrides), room.Items()
	shell := judge.Shell
	d := Drawn{
		ID:          room.ID,
		Name:        room.Name,
		Description: insight.Describe(room),
		Origin:      room.Origin,
		Bounds:      shell.Bounds,
		OpenFloor:   insight.OpenFloor(room),
		Outline:     room.Outline,
		Height:      room.Height,
		Area:        room.Outline.SquareMetres(),
		Imperial:    room.Imperial,
		Goal:        room.Goal,
		Standard:    room.Standard,
		Brief:       room.Brief,
		Sockets:     room.Sockets,
		Columns:     room.Columns,
		Shell:       strokes(draw.Shell(room)),
		Step:        max(16, max(shell.Bounds.W, shell.Bounds.D)/24).Round(1),
		RouteWidth:  judge.Limits.Cm(rules.Route),
		Sun:         room.Sun,
		Daylight:    insight.Daylight(room),
		Score:       report.Score,
		Problems:    report.Problems,
		Held:        held(room),
		Unchecked:   report.Unchecked,
	}
	lines, figures := draw.Dimensions(room, d.Step, layout.Cm.Number)
	d.Dimensions, d.Figures = strokes(lines), figures
	d.Altitude, d.Azimuth = room.Sun.Position()
	d.addFabric(judge, items)
	if corners := insight.CheckTriangle(room, overrides).Corners; corners != nil {
		d.Triangle = outline(corners)
	}
	for _, piece := range room.Pieces {
		d.Pieces = append(d.Pieces, drawnPiece(judge, items, piece))
	}
	for _, approach := range judge.Approaches(items, layout.Present) {
		at := room.Index(approach.Piece)
		d.Pieces[at].Route = draw.Shape{Points: approach.Route.Points}.Path()
		if approach.Turns && room.Goal == layout.Accessibility && items[at].Is(rules.Turned) {
			d.Pieces[at].Circle = &approach.Square
		}
	}
	return d
}

func (d *Drawn) addFabric(judge *rules.Judge, items []layout.Item) {
	shell := judge.Shell
	for _, wall := range shell.Walls {
		d.Walls = append(d.Walls, DrawnWall{wall.Name, wall.Segment, wall.Inward})
	}
	for i, door := range shell.Doors {
		d.Doors = append(d.Doors, DrawnOpening{door.ID, door.Opening, door.Segment})
		d.Landings = append(d.Landings, outline(judge.Landings[i]))
	}
	for _, window := range shell.Windows {
		d.Windows = append(d.Windows, DrawnOpening{window.ID, window.Opening, window.Segment})
	}
	for _, beam := range d.Sun.Beams(shell) {
		if !beam.Window.Shaded(items) {
			d.Beams = append(d.Beams, Beam{outline([]layout.Point{beam.Window.A, beam.Window.B, beam.Patch[2], beam.Patch[3]}), outline(beam.Patch)})
		}
	}
}

func drawnPiece(judge *rules.Judge, items []layout.Item, piece layout.Piece) DrawnPiece {
	it := piece.Item()
	it.MoveTo(piece.Pose)
	d := DrawnPiece{
		PieceView: pieceView(piece),
		Title:     piece.Title(),
		Width:     it.Width,
		Depth:     it.Depth,
		Height:    it.Height,
		Level:     "overhead",
		Seat:      it.Is(layout.Seat | layout.Chair | layout.Bed | layout.Desk),
		Gaze:      it.Gaze(),
		Reach:     it.Kind.Reach,
		Angle:     draw.Angle(judge.Room, &it),
		Symbol:    strokes(draw.Symbol(&it)),
		Needed:    it.Is(rules.Visited),
	}
	_, _, d.Docks = judge.NearestDock(items, &it)
	switch {
	case it.Is(layout.Rug):
		d.Level = "floor"
	case it.Is(layout.Solid):
		d.Level = "solid"
	}
	return d
}
