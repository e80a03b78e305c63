package model

import (
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/format/bcf"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// A Viewpoint names what a topic's author saw.
type Viewpoint struct {
	GUID     string `json:"guid"`
	Camera   bool   `json:"camera"`
	Snapshot bool   `json:"snapshot"`
}

// A Camera sets up the 3D view as a viewpoint had it.
type Camera struct {
	Position    models.Vec `json:"position"`
	Direction   models.Vec `json:"direction"`
	FieldOfView float64    `json:"field_of_view,omitempty"`
	ViewHeight  float64    `json:"view_height,omitempty" doc:"The metres that an orthogonal view spans."`
	HideOthers  bool       `json:"hide_others,omitempty"`
	Exceptions  []string   `json:"exceptions" doc:"The GUIDs to hide or, with hide_others, to show."`
	Clipping    []Plane    `json:"clipping"`
}

// A Plane hides the side to which its direction points.
type Plane struct {
	Location  models.Vec `json:"location"`
	Direction models.Vec `json:"direction"`
}

type viewpointInput struct {
	Viewpoint string `json:"viewpoint" maxLength:"100"`
}

func init() {
	action.On(Module, models.Topics, action.Spec{
		Name:        "get_topic_camera",
		Description: "Gives the camera, visibility and clipping planes of one of a topic's viewpoints.",
		Unlisted:    true,
	}, nil, getTopicCamera)
}

func getTopicCamera(_ *action.Call, it *item.Item[models.Topic], in viewpointInput) (Camera, error) {
	views := it.Body.BCF.Viewpoints
	i := slices.IndexFunc(views, func(view bcf.Viewpoint) bool { return view.GUID == in.Viewpoint && view.Camera != nil })
	if i < 0 {
		return Camera{}, refusal.New(refusal.NotFound, "%s has no such viewpoint with a camera.", it.ID)
	}
	view := views[i]
	camera := Camera{
		Position: models.VecOf(view.Camera.Position), Direction: models.VecOf(view.Camera.Direction.Unit()),
		FieldOfView: view.Camera.FieldOfView, ViewHeight: float64(view.Camera.ViewHeight), HideOthers: view.HideOthers,
	}
	for _, component := range view.Exceptions {
		camera.Exceptions = append(camera.Exceptions, component.GUID)
	}
	for _, plane := range view.Clipping {
		camera.Clipping = append(camera.Clipping, Plane{models.VecOf(plane.Location), models.VecOf(plane.Direction.Unit())})
	}
	return camera, nil
}
