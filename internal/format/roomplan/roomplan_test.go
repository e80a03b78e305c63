package roomplan_test

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/engine/geom"
	"github.com/holdpoint/holdpoint/internal/engine/layout"
	"github.com/holdpoint/holdpoint/internal/engine/layout/draw"
	"github.com/holdpoint/holdpoint/internal/engine/layout/home"
	"github.com/holdpoint/holdpoint/internal/engine/layout/rules"
	"github.com/holdpoint/holdpoint/internal/engine/layout/scene"
	"github.com/holdpoint/holdpoint/internal/format/dxf"
	"github.com/holdpoint/holdpoint/internal/format/pdf"
	"github.com/holdpoint/holdpoint/internal/format/roomplan"
)

func planOf(sample scene.Scene) layout.Plan {
	return layout.Plan{Name: sample.Title, Rooms: []layout.Room{sample.Build()}}
}

func TestARoomIsOnePageAndAHomeHasACover(t *testing.T) {
	flat, _ := home.Build(home.Household{Bedrooms: 2, People: 3})
	for want, plan := range map[int]layout.Plan{1: planOf(scene.All[0]), 6: flat} {
		data, err := roomplan.Sheet(plan, nil, pdf.Options{})
		if pages := bytes.Count(data, []byte("/Type/Page/")); err != nil || pages != want {
			t.Errorf("%s: %d pages, want %d (%v)", plan.Name, pages, want, err)
		}
	}
}

func TestTheDXFReadsBackAtFullSize(t *testing.T) {
	plan := planOf(scene.All[0])
	plan.Rooms[0].Name = "Küche\n0\nEOF 100%%d"
	drawing, err := dxf.Read(roomplan.DXF(plan))
	if err != nil || drawing.Unit != 0.001 || len(drawing.Skipped) > 0 {
		t.Fatalf("%v, %+v", err, drawing)
	}
	if !slices.ContainsFunc(drawing.Captions, func(c dxf.Caption) bool { return c.Text == "Küche 0 EOF 100%%d" }) {
		t.Errorf("the name did not survive: %+v", drawing.Captions)
	}
	// Each block must land where the plan draws its piece, whichever way it is turned.
	for _, shape := range draw.Furniture(&plan.Rooms[0]) {
		first := shape.Points[0]
		lands := slices.ContainsFunc(drawing.Strokes, func(s dxf.Stroke) bool {
			return slices.ContainsFunc(s.Points, func(p geom.Point) bool {
				return math.Hypot(p.X-10*float64(first.X), p.Y+10*float64(first.Y)) < 0.1
			})
		})
		if !lands {
			t.Errorf("nothing is drawn at %v", first)
		}
	}
}

func TestALinkCarriesThePlanExactly(t *testing.T) {
	for _, sample := range scene.All {
		shared := roomplan.Shared{Plan: planOf(sample), Overrides: []rules.Override{{Name: "route", Value: 70, Source: "Brief"}}}
		fragment, _ := roomplan.Pack(shared)
		if got, err := roomplan.Unpack("#" + fragment); err != nil || !reflect.DeepEqual(got, shared) {
			t.Errorf("%s: %v", sample.Name, err)
		}
	}
}

func TestABadLinkSaysWhy(t *testing.T) {
	pack := func(plan layout.Plan) string {
		fragment, _ := roomplan.Pack(roomplan.Shared{Plan: plan})
		return fragment
	}
	odd := planOf(scene.All[0])
	odd.Rooms[0].Pieces[0].Kind = "piano"
	for want, fragment := range map[string]string{
		"holds no plan": "", "cut short": pack(planOf(scene.All[0]))[:200], "longer than": strings.Repeat("a", roomplan.MaxFragment+1),
		"damaged": pack(layout.Plan{Name: strings.Repeat("a", 4<<20)}), "no \"piano\"": pack(odd), "1 to 12 rooms": pack(layout.Plan{}),
	} {
		if _, err := roomplan.Unpack(fragment); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

// FuzzLink changes the plan inside a link, since changing the link only breaks its checksum.
func FuzzLink(f *testing.F) {
	for _, sample := range scene.All {
		data, _ := json.Marshal(roomplan.Shared{Plan: planOf(sample)})
		f.Add(data)
	}
	f.Fuzz(func(_ *testing.T, data []byte) {
		var packed bytes.Buffer
		zip, _ := zlib.NewWriterLevel(&packed, zlib.NoCompression)
		_, _ = zip.Write(data)
		_ = zip.Close()
		shared, err := roomplan.Unpack("1." + base64.RawURLEncoding.EncodeToString(packed.Bytes()))
		if err != nil {
			return
		}
		for _, room := range shared.Plan.Rooms {
			rules.Check(&room, shared.Overrides)
			rules.NewJudge(&room, shared.Overrides).Approaches(room.Items(), layout.Present)
		}
		roomplan.DXF(shared.Plan)
	})
}
