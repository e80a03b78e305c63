package models

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/picture"
	"github.com/holdpoint/holdpoint/internal/format/bcf"
)

// An Outcome is what a decision tells the authors of the models.
type Outcome struct {
	Decision string // its id
	// Topic and Clash are the ids of what it was opened from, if anything.
	Topic, Clash string
	Title, Text  string
	Status       string     // the topic's new status; Resolved if empty
	Elements     []string   // GUIDs, the one that changes first
	Route        []geom.Vec // drawn as lines in the viewpoint
}

// ClashTopicGUID is the GUID under which a clash goes out as a topic.
func ClashTopicGUID(c *action.Call, clash string) string { return bcf.GUID(c.Project.ID + "/" + clash) }

// RecordOutcome adds the outcome as a comment with a viewpoint to the topic that
// the decision came from, or else to one that is made for it.
func RecordOutcome(c *action.Call, outcome Outcome) (*item.Item[Topic], error) {
	it, err := TopicByGUID(c, ClashTopicGUID(c, cmp.Or(outcome.Clash, outcome.Decision)))
	if outcome.Topic != "" {
		it, err = Topics.Get(c, outcome.Topic)
	}
	if err != nil {
		return nil, err
	}
	author := c.Actor.Author().String()
	topic := bcf.Topic{
		GUID:    ClashTopicGUID(c, cmp.Or(outcome.Clash, outcome.Decision)),
		Title:   outcome.Title,
		Type:    "Issue",
		Author:  author,
		Created: c.Now,
	}
	if it != nil {
		topic = it.Body.BCF
	}
	remark := bcf.Comment{
		GUID:   bcf.GUID(fmt.Sprint(topic.GUID, "/comment/", len(topic.Comments), c.Now)),
		Author: author,
		Date:   c.Now,
		Text:   outcome.Text,
	}
	topic.Comments, topic.Viewpoints = nil, nil
	set, err := Current(c)
	if err != nil {
		return nil, err
	}
	if box := set.around(outcome); !box.IsEmpty() {
		view := set.Viewpoint(remark.GUID, box, outcome.Elements, outcome.Route)
		topic.Viewpoints, remark.Viewpoint = []bcf.Viewpoint{view}, view.GUID
	}
	topic.Comments = []bcf.Comment{remark}
	if it, _, err = PutTopic(c, topic); err != nil {
		return nil, err
	}
	it.Body.Decision = outcome.Decision
	it.Body.BCF.Status = cmp.Or(outcome.Status, "Resolved")
	it.Body.BCF.Modified = c.Now
	it.Body.BCF.ModifiedBy = author
	return it, nil
}

func (s *Set) around(outcome Outcome) geom.Box {
	box := geom.EmptyBox()
	for _, p := range outcome.Route {
		box = box.Extend(p)
	}
	for _, guid := range outcome.Elements {
		if e, ok := s.ByGUID(guid); ok && box.IsEmpty() {
			box = e.Box
		}
	}
	return box
}

// Viewpoint looks at a box, with the first element in red, the others in blue,
// and a snapshot of them. name is any text that tells it from other viewpoints.
func (s *Set) Viewpoint(name string, box geom.Box, guids []string, route []geom.Vec) bcf.Viewpoint {
	box = box.Grow(0.75)
	view := bcf.Viewpoint{GUID: bcf.GUID(name + "/view"), Camera: bcf.LookAt(box)}
	view.Camera.AspectRatio = float64(picture.Width) / picture.Height
	shot := picture.Shot{Position: view.Camera.Position, Direction: view.Camera.Direction, FieldOfView: view.Camera.FieldOfView}
	for i := 1; i < len(route); i++ {
		view.Lines = append(view.Lines, [2]geom.Vec{route[i-1], route[i]})
	}
	for i, guid := range guids {
		colour, component := picture.Blue, bcf.Component{GUID: guid}
		if i == 0 {
			colour = picture.Red
		}
		view.Selected = append(view.Selected, component)
		view.Colours = append(view.Colours, bcf.Colouring{
			Colour:     fmt.Sprintf("%02X%02X%02X", colour.R, colour.G, colour.B),
			Components: []bcf.Component{component},
		})
		if e, ok := s.ByGUID(guid); ok {
			shot.Subjects = append(shot.Subjects, picture.Subject{Parts: e.Parts, Colour: colour})
		}
	}
	// The camera looks down, so the floors and ceilings under it would hide everything.
	for _, e := range s.Near(box.Extend(shot.Position)) {
		role := building.RoleOf(e.Element)
		switch overhead := e.Box.Min.Z > box.Centre().Z; {
		case slices.Contains(guids, e.GUID):
		case overhead && (role == building.Slab || role == building.Covering || !e.Box.Meets(box)):
			view.Exceptions = append(view.Exceptions, bcf.Component{GUID: e.GUID})
		case e.Box.Meets(box):
			shot.Context = append(shot.Context, e.Parts)
		}
	}
	shot.Lines = view.Lines
	view.Snapshot = shot.PNG()
	return view
}
