// Package bcf reads and writes the BIM Collaboration Format: a zip of topics,
// each with its comments, viewpoints, snapshots and documents.
//
// It reads every version from 1.0 to 3.0 into one form, and lists what it had
// to leave out. It writes 2.1 and 3.0 that validate against buildingSMART's
// schemas, whatever the topics hold. Reading a file twice gives the same GUIDs,
// even where the file has none. Lengths are metres, whatever the model's unit.
package bcf

import (
	"time"

	"github.com/google/uuid"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
)

// A Version is an edition of the format.
type Version string

// The versions that can be written.
const (
	Version21 Version = "2.1"
	Version30 Version = "3.0"
)

// A File is the content of one archive.
type File struct {
	Version     Version // as read; empty for the oldest files, which state none
	ProjectID   string
	ProjectName string
	Topics      []Topic
	Warnings    []string // what could not be read
}

// A Topic is one issue. A time that the file does not give is zero.
type Topic struct {
	GUID        string // in lower case
	Number      string // given by a server; 3.0 only
	Title       string
	Description string
	Type        string
	Status      string
	Priority    string
	Stage       string
	Labels      []string
	AssignedTo  string
	Due         time.Time

	Author     string
	Created    time.Time
	ModifiedBy string
	Modified   time.Time

	Links      []string
	Related    []string // GUIDs of topics, which may be in no file
	Models     []Model
	Comments   []Comment // oldest first
	Viewpoints []Viewpoint
	Documents  []Document
}

// A Model is a file that was open when the topic was made.
type Model struct {
	Filename    string
	ProjectGUID string // the GlobalId of its IfcProject
	Date        time.Time
	URL         string
}

// A Comment is one remark on a topic.
type Comment struct {
	GUID       string
	Author     string
	Date       time.Time
	Text       string
	Viewpoint  string // the GUID of one of the topic's viewpoints, if any
	ModifiedBy string
	Modified   time.Time
}

// A Document is attached to a topic: either a URL, or a file in the archive.
type Document struct {
	GUID        string
	Description string
	URL         string
	Filename    string
	Data        []byte
}

// A Viewpoint is what its author saw.
type Viewpoint struct {
	GUID     string
	Camera   *Camera // nil if there is only a snapshot or a selection
	Selected []Component

	// Everything is shown but the Exceptions; with HideOthers, only they are.
	HideOthers bool
	Exceptions []Component

	Colours  []Colouring
	Lines    [][2]geom.Vec
	Clipping []ClippingPlane
	Snapshot []byte // a PNG or JPEG; see ImageType
}

// A Camera is a perspective one if it has a FieldOfView, and otherwise orthogonal.
type Camera struct {
	Position, Direction, Up geom.Vec
	FieldOfView             float64     // vertical, in degrees
	ViewHeight              geom.Metres // what an orthogonal view spans
	AspectRatio             float64     // width over height; 0 if unknown
}

// A Component names an element, which may be in a model that the reader lacks.
type Component struct {
	GUID   string // its GlobalId
	System string // the program that it came from
	ToolID string // that program's own id for it
}

// A Colouring paints components.
type Colouring struct {
	Colour     string // RRGGBB or AARRGGBB
	Components []Component
}

// A ClippingPlane hides the side to which Direction points.
type ClippingPlane struct{ Location, Direction geom.Vec }

// GUID returns name in lower case if it is a GUID, and otherwise a GUID that
// depends on name alone, so that exporting a record twice gives one topic.
func GUID(name string) string {
	if id, err := uuid.Parse(name); err == nil {
		return id.String()
	}
	return uuid.NewSHA1(uuid.NameSpaceURL, []byte("holdpoint:bcf:"+name)).String()
}

// Elements returns the GlobalIds that the topic is about: those selected in
// its viewpoints, or failing that, those coloured or shown alone.
func (t Topic) Elements() []string {
	var selected, shown []Component
	for _, view := range t.Viewpoints {
		selected = append(selected, view.Selected...)
		for _, colouring := range view.Colours {
			shown = append(shown, colouring.Components...)
		}
		if view.HideOthers {
			shown = append(shown, view.Exceptions...)
		}
	}
	if len(selected) == 0 {
		selected = shown
	}
	var guids []string
	seen := map[string]bool{"": true}
	for _, component := range selected {
		if !seen[component.GUID] {
			seen[component.GUID] = true
			guids = append(guids, component.GUID)
		}
	}
	return guids
}

// ImageType returns image/png or image/jpeg, or "" for anything else.
func ImageType(data []byte) string {
	switch head := string(data[:min(len(data), 8)]); {
	case head == "\x89PNG\r\n\x1a\n":
		return "image/png"
	case len(head) > 3 && head[:3] == "\xff\xd8\xff":
		return "image/jpeg"
	default:
		return ""
	}
}
