package decision

import (
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// A Backdrop names the models from which a decision's drawings are cut. An
// order keeps its own, so that a later revision does not redraw what was signed.
type Backdrop struct {
	Models []BackdropModel `json:"models,omitempty"`
	Floor  float64         `json:"floor"`
}

// A BackdropModel is one revision of a model, where it stood.
type BackdropModel struct {
	File      string           `json:"file"`
	Placement models.Placement `json:"placement"`
}

func backdropNow(c *action.Call, issue Issue) (*Backdrop, error) {
	if issue.Sketch != nil || issue.Point == nil {
		return &Backdrop{}, nil
	}
	set, err := models.Current(c)
	if err != nil {
		return nil, err
	}
	storey, _ := set.StoreyAt(issue.Point[2])
	backdrop := &Backdrop{Floor: float64(storey.Elevation)}
	for _, model := range set.Models {
		backdrop.Models = append(backdrop.Models, BackdropModel{File: model.Revision.File, Placement: model.Placement})
	}
	return backdrop, nil
}

// buildings returns the decision's surroundings, and the height of its floor.
func buildings(c *action.Call, d Decision) (shown []*building.Model, floor float64, err error) {
	if d.Sketch != nil {
		return []*building.Model{d.Sketch.model()}, 0, nil
	}
	backdrop := d.OrderedOn
	if backdrop == nil {
		if backdrop, err = backdropNow(c, d.Issue); err != nil {
			return nil, 0, err
		}
	}
	for _, model := range backdrop.Models {
		geometry, err := models.Load(c, model.File, model.Placement)
		if err != nil {
			return nil, 0, err
		}
		shown = append(shown, geometry.Model)
	}
	return shown, backdrop.Floor, nil
}
