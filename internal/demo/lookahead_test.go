package demo_test

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/tidwall/gjson"

	"github.com/holdpoint/holdpoint/internal/app"
	"github.com/holdpoint/holdpoint/internal/core/access"
	"github.com/holdpoint/holdpoint/internal/core/action"
	"github.com/holdpoint/holdpoint/internal/demo"
	"github.com/holdpoint/holdpoint/internal/store"
)

func TestTheLookaheadTellsTheSameStoryOnAnyDay(t *testing.T) {
	for name, now := range map[string]time.Time{
		"just after midnight on Monday": time.Date(2026, 11, 2, 6, 5, 0, 0, time.UTC),
		"late on Sunday":                time.Date(2027, 3, 15, 4, 50, 0, 0, time.UTC),
		"on Friday":                     time.Date(2027, 1, 1, 18, 0, 0, 0, time.UTC),
	} {
		t.Run(name, func(t *testing.T) {
			runner, err := app.Open(t.Context(), store.Location{Dir: t.TempDir()})
			if err != nil {
				t.Fatal(err)
			}
			defer runner.Store.Close()
			runner.Clock = func() time.Time { return now }
			if err := demo.Load(t.Context(), runner); err != nil {
				t.Fatal(err)
			}
			for id, want := range map[string]string{
				"WP-001": `[["drawing_changed","inspection_open"],"none"]`,
				"WP-002": `[[],"released"]`,
				"WP-017": `[["inspection_open"],"lapsed"]`,
				"WP-018": `[[],"none"]`,
			} {
				reply, err := runner.Run(t.Context(), action.Request{
					Who: access.System, Project: demo.ProjectID, Action: "get_package", Arguments: json.RawMessage(`{"package": "` + id + `"}`),
				})
				if got := gjson.GetBytes(reply.Result, "[reasons.#.code,permission.state]").Raw; got != want {
					t.Errorf("%s: %s, %v", id, got, err)
				}
			}
		})
	}
}
