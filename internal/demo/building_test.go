package demo

import (
	"bytes"
	"slices"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/engine/route"
	"github.com/holdpoint/holdpoint/internal/format/ifc"
)

func TestModelsNeverVary(t *testing.T) {
	again := Models()
	for i, file := range Models() {
		if !bytes.Equal(file.Data, again[i].Data) {
			t.Errorf("%s differs between two calls", file.Name)
		}
	}
}

// readBuilding returns the demo's site, and its GlobalIds by name.
func readBuilding(t *testing.T) (*route.Site, map[string]string) {
	t.Helper()
	var models []*building.Model
	guids := map[string]string{}
	for _, file := range Models() {
		model, err := ifc.Read(file.Data)
		if err != nil || len(model.Unbuilt)+len(model.Warnings) > 0 {
			t.Fatalf("%s: %v, %+v", file.Name, err, model)
		}
		for _, e := range model.Elements {
			guids[e.Name] = e.GUID
		}
		models = append(models, model)
	}
	return route.NewSite(models...), guids
}

func TestD22HasSeveralWaysPastB14(t *testing.T) {
	site, guids := readBuilding(t)
	scene, err := route.NewScene(site, guids["D22"], route.Conditions{})
	if err != nil {
		t.Fatal(err)
	}
	if run := scene.Run; run.Section.Width != 0.6 || run.LitresPerSecond != 850 || !slices.Equal(scene.Conditions.Against, []string{guids["B14"]}) {
		t.Fatalf("run %+v against %v", run, scene.Conditions.Against)
	}
	options := route.Suggest(scene).Options
	var strategies []route.Strategy
	for _, option := range options {
		strategies = append(strategies, option.Proposal.Strategy)
	}
	if want := []route.Strategy{"under", "left", "right", "flatter", "split"}; !slices.Equal(strategies, want) {
		t.Fatalf("strategies = %v, want %v", strategies, want)
	}

	// Whichever leg of a reroute a person closes off, there is a fix that points alone describe.
	for _, option := range options[:3] {
		points := option.Proposal.Points
		for i := range len(points) - 1 {
			x, y := (points[i][0]+points[i+1][0])/2, (points[i][1]+points[i+1][1])/2
			square := [][2]float64{{x - 0.15, y - 0.15}, {x + 0.15, y - 0.15}, {x + 0.15, y + 0.15}, {x - 0.15, y + 0.15}}
			closed, err := route.NewScene(site, guids["D22"], route.Conditions{KeepOuts: []route.KeepOut{{ID: "K", Polygon: square}}})
			if err != nil {
				t.Fatal(err)
			}
			before, _ := route.Check(closed, route.Proposal{Points: points})
			fix, ok := route.Repair(closed, route.Proposal{Points: points})
			after, _ := route.Check(closed, route.Proposal{Points: fix.Proposal.Points})
			if before.Legal() || before.Checks[0].Subject != "K" || !ok || !after.Legal() {
				t.Errorf("%s, leg %d: before %s, after %s", option.Proposal.Title, i+1, before.Verdict, after.Verdict)
			}
		}
	}
}

func TestEveryDemoClashHasAWayOut(t *testing.T) {
	site, guids := readBuilding(t)
	var clashes []route.Clash
	for _, pair := range [][2]string{{"B14", "D22"}, {"D23", "FW-2"}, {"P07", "C29"}, {"P07", "T03"}, {"T01", "B18"}} {
		clashes = append(clashes, route.Clash{A: guids[pair[0]], B: guids[pair[1]]})
	}
	plan, dampers := route.SuggestGroup(site, clashes, route.Conditions{}), 0
	for _, r := range plan {
		if r.Option == nil {
			t.Fatal(r.Problem)
		}
		dampers += r.Option.Report.Quantities.FireDampers
		if r.Option.Report.Quantities.AddedLength > 1 {
			t.Errorf("%s adds %g m", r.Option.Proposal.Title, r.Option.Report.Quantities.AddedLength)
		}
	}
	if len(plan) != 5 || dampers != 1 {
		t.Errorf("%d resolutions with %d fire dampers, want 5 with 1", len(plan), dampers)
	}
}
