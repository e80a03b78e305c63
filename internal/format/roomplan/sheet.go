// Package roomplan hands a room plan over: as a dimensioned PDF, as a DXF, and
// as text for the fragment of a link.
package roomplan

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/draw"
	"github.com/holdpoint/holdpoint/internal/engine/layout/insight"
	"github.com/holdpoint/holdpoint/internal/engine/layout/plane"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
)

// Sheet prints a plan: for each room its drawing, a numbered schedule and its
// open problems. A home starts with a cover that shows all of it.
func Sheet(plan layout.Plan, overrides []rules.Override, options pdf.Options) ([]byte, error) {
	options.Title = plan.Name
	options.Footer = "A planning aid, not a certificate of compliance with any code."
	if !plan.IsHome() {
		options.Subtitle = "Furniture plan"
	}
	doc := pdf.New(options)
	if plan.IsHome() {
		cover(doc, plan, overrides)
	}
	for i := range plan.Rooms {
		if plan.IsHome() {
			doc.NewPage()
			doc.Heading(plan.Rooms[i].Name)
		}
		roomPage(doc, &plan.Rooms[i], overrides)
	}
	return doc.Bytes()
}

// world takes a room's centimetres, with Y south, to metres with Y north.
func world(origin, p layout.Point) geom.Point {
	return geom.Point{X: float64(origin.X+p.X) / 100, Y: -float64(origin.Y+p.Y) / 100}
}

func worldAll(origin layout.Point, points []layout.Point) []geom.Point {
	out := make([]geom.Point, len(points))
	for i, p := range points {
		out[i] = world(origin, p)
	}
	return out
}

func frame(bounds layout.Rect, inset, height pdf.Millimetres) pdf.Frame {
	bounds = bounds.Grown(layout.WallThickness)
	return pdf.Frame{
		Min:    world(layout.Point{}, plane.Pt(bounds.X, bounds.Bottom())),
		Max:    world(layout.Point{}, plane.Pt(bounds.Right(), bounds.Y)),
		Inset:  inset,
		Height: height,
	}
}

func both(length layout.Cm) string { return length.Number() + " (" + length.FeetAndInches() + ")" }

func cover(doc *pdf.Document, plan layout.Plan, overrides []rules.Override) {
	table := pdf.Table{Columns: []pdf.Column{
		{Header: "Room"}, {Header: "Size, cm"}, {Header: "m²", Align: pdf.Right}, {Header: "Sleeps"}, {Header: "Goal"}, {Header: "Score", Align: pdf.Right},
	}}
	bounds := plane.Bounds(plan.Rooms[0].Outline.Moved(plan.Rooms[0].Origin)...)
	area := 0.0
	for i := range plan.Rooms {
		room := &plan.Rooms[i]
		bounds = bounds.Union(plane.Bounds(room.Outline.Moved(room.Origin)...))
		area += room.Outline.SquareMetres()
		score := "unfurnished"
		if len(room.Pieces)+len(room.Removed) > 0 {
			score = strconv.Itoa(rules.ScoreOf(room, overrides))
		}
		table.Rows = append(table.Rows, []string{
			room.Name, both(room.Bounds().W) + " × " + both(room.Bounds().D), fmt.Sprintf("%.1f", room.Outline.SquareMetres()),
			strings.Join(room.Brief.Who, ", "), string(room.Goal), score,
		})
	}
	total := ""
	if score, counted := rules.Total(plan, overrides); counted > 0 {
		total = strconv.Itoa(score)
	}
	table.Totals = [][]string{{"Whole home", "", fmt.Sprintf("%.1f", area), "", "", total}}
	doc.Drawing(frame(bounds, 5, 150), func(c *pdf.Canvas) {
		for i := range plan.Rooms {
			room := &plan.Rooms[i]
			paint(c, room.Origin, slices.DeleteFunc(draw.Furniture(room), func(s draw.Shape) bool { return s.Role == draw.Overhead }))
			paint(c, room.Origin, draw.Shell(room))
		}
		for i := range plan.Rooms {
			room := &plan.Rooms[i]
			c.Text(pdf.TextStyle{
				Size:  8,
				Bold:  true,
				Align: pdf.Centre,
				Halo:  true,
			}, world(room.Origin, insight.OpenFloor(room)), room.Name)
		}
	})
	doc.Table(table)
}

func roomPage(doc *pdf.Document, room *layout.Room, overrides []rules.Override) {
	const row pdf.Millimetres = 6
	report, bounds := rules.Check(room, overrides), room.Bounds()
	// The drawing takes what the schedule and the problems leave of the page, within reason.
	spare := doc.Remaining() - 48 - 6.2*float64(len(room.Pieces)) - 9.5*float64(len(report.Problems))
	window := frame(bounds, 2.6*row, min(max(spare, 105), 150, doc.Width()*float64(bounds.D/bounds.W)+45))
	window.Imperial = room.Imperial
	window.Caption = "Centimetres, with feet and inches. Dashed: overhead."
	doc.Drawing(window, func(c *pdf.Canvas) {
		paint(c, layout.Point{}, draw.Furniture(room))
		paint(c, layout.Point{}, draw.Shell(room))
		dimension(c, room, layout.Cm(c.Metres(row)*100))
		for _, tag := range draw.Tags(room) {
			at := world(layout.Point{}, tag.At)
			c.Circle(pdf.Style{Stroke: pdf.Accent, Fill: pdf.White}, at, c.Metres(2.1))
			c.Text(pdf.TextStyle{Size: 6, Bold: true, Color: pdf.Accent, Align: pdf.Centre}, at, tag.Text)
		}
		north(c, geom.Point{X: window.Max.X + c.Metres(1.7*row), Y: window.Max.Y + c.Metres(1.5*row)}, room.Sun.North)
	})
	if len(room.Pieces) > 0 {
		doc.Table(schedule(room))
	}
	doc.Subheading(fmt.Sprintf("Score %d of 100: %s goal, %s clearances", report.Score, room.Goal, rules.StandardTitle(room.Standard)))
	var open []string
	for _, problem := range report.Problems {
		line := "Warning. " + numbered(problem.Message, room)
		if problem.Severity == rules.Error {
			line = "Error. " + numbered(problem.Message, room)
		}
		if problem.Source != "" && problem.Source != rules.HomeSource {
			line += " Source: " + problem.Source + "."
		}
		open = append(open, line)
	}
	if report.Held > 0 {
		open = append(open, fmt.Sprintf("%d points are held back for pieces that were removed.", report.Held))
	}
	if open == nil {
		open = []string{"No open problems."}
	}
	doc.Bullets(open...)
	if report.Unchecked != nil {
		doc.Note("Not checked: " + phrase.Code(strings.Join(report.Unchecked, " ")))
	}
}

// numbered names the pieces in a message as the schedule does.
func numbered(message string, room *layout.Room) string {
	words := strings.Fields(message)
	for i, word := range words {
		id := strings.TrimRight(word, ",.;:")
		if at := room.Index(id); at >= 0 {
			words[i] = fmt.Sprintf("%s (%d)%s", room.Pieces[at].Title(), at+1, word[len(id):])
		}
	}
	return strings.Join(words, " ")
}

func paint(c *pdf.Canvas, origin layout.Point, shapes []draw.Shape) {
	styles := map[draw.Role]pdf.Style{
		draw.Wall:      {Stroke: pdf.Ink, Fill: pdf.Ink, Weight: 0.1},
		draw.Door:      {Stroke: pdf.Ink, Fill: pdf.White, Weight: 0.25},
		draw.Swing:     {Stroke: pdf.Muted, Weight: 0.12},
		draw.Window:    {Stroke: pdf.Ink, Weight: 0.15},
		draw.Socket:    {Stroke: pdf.Muted, Weight: 0.18},
		draw.Body:      {Stroke: pdf.Ink, Fill: pdf.White, Weight: 0.22},
		draw.Detail:    {Stroke: pdf.Muted, Weight: 0.12},
		draw.Soft:      {Stroke: pdf.Faint, Fill: pdf.Wash, Weight: 0.15},
		draw.Overhead:  {Stroke: pdf.Muted, Weight: 0.18, Dashed: true},
		draw.Dimension: {Stroke: pdf.Muted, Weight: 0.12},
	}
	for _, shape := range shapes {
		if points := worldAll(origin, shape.Points); shape.Closed {
			c.Polygon(styles[shape.Role], points)
		} else {
			c.Line(styles[shape.Role], points...)
		}
	}
}

// dimension writes both units on one line where there is room, and otherwise one on each side of it.
func dimension(c *pdf.Canvas, room *layout.Room, step layout.Cm) {
	shapes, labels := draw.Dimensions(room, step, both)
	paint(c, layout.Point{}, shapes)
	for _, label := range labels {
		style := pdf.TextStyle{Size: 6, Align: pdf.Centre, Angle: -label.Degrees * math.Pi / 180}
		if c.TextWidth(style, label.Text) < float64(label.Room)/100 {
			c.Text(style, world(layout.Point{}, label.At), label.Text)
			continue
		}
		style.Size = 5
		below := label.At.Add(plane.Pt(0, step/1.9).Turned(label.Degrees))
		c.Text(style, world(layout.Point{}, label.At), label.Room.Number())
		c.Text(style, world(layout.Point{}, below), label.Room.FeetAndInches())
	}
}

func north(c *pdf.Canvas, centre geom.Point, degrees float64) {
	at := func(x, y layout.Cm) geom.Point {
		p := plane.Pt(x, y).Turned(degrees)
		return geom.Point{X: centre.X + c.Metres(float64(p.X)), Y: centre.Y - c.Metres(float64(p.Y))}
	}
	c.Polygon(pdf.Style{Fill: pdf.Ink}, geom.Polygon{at(0, -2.5), at(1.6, 2.5), at(0, 1.4), at(-1.6, 2.5)})
	c.Text(pdf.TextStyle{Size: 6, Bold: true, Align: pdf.Centre}, at(0, -4.2), "N")
}

func schedule(room *layout.Room) pdf.Table {
	table := pdf.Table{Columns: []pdf.Column{
		{Header: "No.", Align: pdf.Right}, {Header: "Piece"}, {Header: "Size, cm"}, {Header: "Size, ft-in"},
		{Header: "From west"}, {Header: "From north"}, {Header: "Faces"},
	}}
	bounds := room.Bounds()
	for i, it := range room.Items() {
		row := []string{
			strconv.Itoa(i + 1), room.Pieces[i].Title(), it.Width.Number() + " × " + it.Depth.Number(),
			it.Width.FeetAndInches() + " × " + it.Depth.FeetAndInches(), both(it.Box.X - bounds.X), both(it.Box.Y - bounds.Y), plane.Compass(it.Facing),
		}
		switch {
		case !it.Is(layout.Present):
			row[4], row[5], row[6] = "set aside", "", ""
		case it.Is(layout.Overhead):
			row[6] = "overhead"
		}
		table.Rows = append(table.Rows, row)
	}
	return table
}
