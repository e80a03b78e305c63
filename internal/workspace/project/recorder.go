package project

import (
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/core/ledger"
)

func init() {
	action.Define(Module, action.Spec{
		Name:        "read_flight_recorder",
		Description: "Read what people and agents have done, newest first: changes, tool calls, refusals and changes of the tool list.",
		Pages:       []string{homePage},
	}, readRecorder)
}

type recorderInput struct {
	Item   string `json:"item,omitempty" alias:"subject,id" maxLength:"400" doc:"Only calls about the item with this id."`
	Limit  int    `json:"limit,omitempty" minimum:"1" maximum:"200" default:"5"`
	Cursor string `json:"cursor,omitempty" maxLength:"50" doc:"The next_cursor of the page before."`
	Detail string `json:"detail,omitempty" enum:"brief,full" doc:"full adds each call's input."`
}

type recorderResult struct {
	Lines      []ledger.Line `json:"lines"`
	NextCursor string        `json:"next_cursor,omitempty"`
}

func readRecorder(c *action.Call, in recorderInput) (recorderResult, error) {
	lines, next, err := ledger.Recent(c.Snapshot(), c.Project.ID, c.Actor, in.Item, in.Cursor, in.Limit)
	if in.Detail != "full" {
		for i := range lines {
			lines[i].Input = nil
		}
	}
	return recorderResult{lines, next}, err
}
