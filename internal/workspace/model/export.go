package model

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/item"
	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/engine/clash"
	"github.com/holdpoint/holdpoint/internal/format/bcf"
	"github.com/holdpoint/holdpoint/internal/site/models"
)

// Each exported clash has a snapshot drawn for it.
const mostExported = 1000

type exportInput struct {
	Version string   `json:"version,omitempty" enum:"2.1,3.0" default:"2.1"`
	Clashes *Filter  `json:"clashes,omitempty" doc:"Exports the clashes that match, as list_clashes reads it."`
	Topics  []string `json:"topics,omitempty" maxItems:"1000" doc:"Topic ids. With neither these nor clashes, all topics go."`
}

func init() {
	action.Define(Module, action.Spec{
		Name:        "export_bcf",
		Title:       "Export BCF",
		Description: "Writes clashes or topics as a BCF archive for the trades' own programs, with viewpoints, snapshots and comments. A clash keeps its GUID from one export to the next.",
		Region:      topicRegion,
	}, exportBCF)
}

func exportBCF(c *action.Call, in exportInput) (action.File, error) {
	file := &bcf.File{ProjectID: c.Project.ID, ProjectName: c.Project.Name}
	var err error
	if in.Clashes != nil {
		if file.Topics, err = clashTopics(c, *in.Clashes); err != nil {
			return action.File{}, err
		}
	}
	stored, err := in.topics(c)
	if err != nil {
		return action.File{}, err
	}
	for _, it := range stored {
		topic, err := it.Body.Whole(c)
		if err != nil {
			return action.File{}, err
		}
		if !slices.ContainsFunc(file.Topics, func(other bcf.Topic) bool { return other.GUID == topic.GUID }) {
			file.Topics = append(file.Topics, topic)
		}
	}
	if len(file.Topics) == 0 {
		return action.File{}, refusal.New(refusal.NotFound, "There is nothing to export.").
			Then("Widen the filter, or import some topics first.")
	}
	data, err := bcf.Write(file, bcf.Version(in.Version))
	return action.File{Name: c.Project.ID + ".bcf", Type: "application/zip", Data: data}, err
}

func (in exportInput) topics(c *action.Call) ([]*item.Item[models.Topic], error) {
	if in.Clashes == nil && len(in.Topics) == 0 {
		return models.Topics.List(c, item.Query{})
	}
	topics := make([]*item.Item[models.Topic], len(in.Topics))
	for i, id := range in.Topics {
		var err error
		if topics[i], err = models.Topics.Resolve(c, id); err != nil {
			return nil, err
		}
	}
	return topics, nil
}

func clashTopics(c *action.Call, filter Filter) ([]bcf.Topic, error) {
	set, err := models.Current(c)
	if err != nil {
		return nil, err
	}
	clashes, err := filter.clashes(c, set)
	if err != nil {
		return nil, err
	}
	if len(clashes) > mostExported {
		return nil, refusal.New(refusal.TooLarge, "%d clashes match, and one export holds %d.", len(clashes), mostExported).
			Then("Filter them by storey, model or test.")
	}
	topics := make([]bcf.Topic, len(clashes))
	for i, it := range clashes {
		if err := c.Context().Err(); err != nil {
			return nil, err
		}
		topics[i] = clashTopic(c, set, it)
		// What others, or a decision, have said about the clash goes back with it.
		known, err := models.TopicByGUID(c, topics[i].GUID)
		if err != nil {
			return nil, err
		}
		if known != nil {
			if topics[i], err = withDiscussion(c, topics[i], known.Body); err != nil {
				return nil, err
			}
		}
	}
	return topics, nil
}

func withDiscussion(c *action.Call, topic bcf.Topic, known models.Topic) (bcf.Topic, error) {
	whole, err := known.Whole(c)
	for _, comment := range whole.Comments {
		if !slices.ContainsFunc(topic.Comments, func(own bcf.Comment) bool { return own.GUID == comment.GUID }) {
			topic.Comments = append(topic.Comments, comment)
		}
	}
	for _, view := range whole.Viewpoints {
		if view.GUID != topic.Viewpoints[0].GUID {
			topic.Viewpoints = append(topic.Viewpoints, view)
		}
	}
	topic.Documents = whole.Documents
	return topic, err
}

func measureOf(found models.Clash) string {
	switch {
	case found.Mode == clash.Duplicate:
		return "They are the same shape in the same place"
	case found.Mode == clash.Clearance && found.Depth == 0:
		return fmt.Sprintf("They are %.0f mm apart", found.Gap*1000)
	default:
		return fmt.Sprintf("They overlap by %.0f mm", found.Depth*1000)
	}
}

func clashTopic(c *action.Call, set *models.Set, it *item.Item[models.Clash]) bcf.Topic {
	body := it.Body
	topic := bcf.Topic{
		GUID:        models.ClashTopicGUID(c, it.ID),
		Title:       it.ID + " " + body.Title(),
		Description: fmt.Sprintf("%s at %.3f, %.3f, %.3f (%s).", measureOf(body), body.Point.X, body.Point.Y, body.Point.Z, cmp.Or(body.Storey, "no storey")),
		Type:        "Clash",
		Status:      "Open",
		Author:      it.Author.String(),
		Created:     it.Created,
		Modified:    it.Updated,
	}
	if body.Status == models.Accepted || body.Status == models.Resolved {
		topic.Status = "Closed"
	}
	if accepted := body.Acceptance; accepted != nil {
		guid := bcf.GUID(fmt.Sprint(topic.GUID, "/accepted/", accepted.At.Unix()))
		topic.Comments = []bcf.Comment{{
			GUID:   guid,
			Author: accepted.By.String(),
			Date:   accepted.At,
			Text:   "Accepted: " + accepted.Reason,
		}}
	}
	for _, id := range slices.Compact([]string{body.A.Model, body.B.Model}) {
		if m := set.Model(id); m != nil {
			topic.Models = append(topic.Models, bcf.Model{Filename: m.Revision.FileName})
		}
	}
	topic.Viewpoints = []bcf.Viewpoint{set.Viewpoint(topic.GUID, body.Box.Geom(), []string{body.A.GUID, body.B.GUID}, nil)}
	return topic
}
