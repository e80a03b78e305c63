package lenient

import (
	"encoding/json"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/shopspring/decimal"
)

type placement struct {
	Kind    string          `json:"kind" alias:"piece" enum:"sofa,double_bed" synonyms:"couch=sofa,lounger=sofa,lounger=double_bed"`
	RoomID  string          `json:"room_id"`
	Width   int             `json:"width" unit:"cm"`
	Count   int             `json:"count"`
	Route   [][3]float64    `json:"route" unit:"m"`
	Tags    []string        `json:"tags"`
	Gaps    map[string]int  `json:"gaps" unit:"mm"`
	Keep    *bool           `json:"keep"`
	Price   decimal.Decimal `json:"price"`
	Section *struct {
		Height float64 `json:"height"`
		Layers int     `json:"layers" default:"2"`
	} `json:"section" unit:"m"`
}

func read(raw string) Reading { return Read([]byte(raw), reflect.TypeFor[placement]()) }

func TestWhatHasOneReadingIsCorrectedAndReported(t *testing.T) {
	for sent, want := range map[string]string{
		`"{\"count\": 2}"`:                       `{"count":2}`,
		`{"arguments": {"count": 2}}`:            `{"count":2}`,
		`{"count": "2"}`:                         `{"count":2}`,
		`{"Kind": "Double Bed"}`:                 `{"kind":"double_bed"}`,
		`{"piece": "COUCH"}`:                     `{"kind":"sofa"}`,
		`{"roomId": 12}`:                         `{"room_id":"12"}`,
		`{"room": "Hall"}`:                       `{"room_id":"Hall"}`,
		`{"width": "1.5 m"}`:                     `{"width":150}`,
		`{"width": "6 ft"}`:                      `{"width":183}`,
		`{"keep": "Yes"}`:                        `{"keep":true}`,
		`{"keep": 0}`:                            `{"keep":false}`,
		`{"tags": "wet"}`:                        `{"tags":["wet"]}`,
		`{"tags": "[\"a\", \"b\"]"}`:             `{"tags":["a","b"]}`,
		`{"gaps": {"door": "2 in"}}`:             `{"gaps":{"door":51}}`,
		`{"route": [{"x":1,"Y":"2,5","z":3}]}`:   `{"route":[[1,2.5,3]]}`,
		`{"route": [[0, "450mm", "-1 m"]]}`:      `{"route":[[0,0.45,-1]]}`,
		`{"section": "{\"height\": \"30 cm\"}"}`: `{"section":{"height":0.3,"layers":2}}`,
	} {
		reading := read(sent)
		got, err := json.Marshal(reading.Arguments)
		if err != nil || string(got) != want || len(reading.Faults) > 0 || len(reading.Corrections) == 0 {
			t.Errorf("%s gave %s, %+v; want %s", sent, got, reading, want)
		}
	}
}

func TestWhatIsRightIsLeftAlone(t *testing.T) {
	for sent, want := range map[string]string{
		``:                                `{}`,
		`null`:                            `{}`,
		`{"count": 3.0, "keep": null}`:    `{"count":3}`,
		`{"price": 90071992547409.93}`:    `{"price":"90071992547409.93"}`,
		`{"kind": "sofa", "tags": ["a"]}`: `{"kind":"sofa","tags":["a"]}`,
	} {
		reading := read(sent)
		got, err := json.Marshal(reading.Arguments)
		if err != nil || string(got) != want || len(reading.Faults)+len(reading.Corrections) > 0 {
			t.Errorf("%s gave %s, %+v; want %s", sent, got, reading, want)
		}
	}
}

func TestWhatHasTwoReadingsOrNoneIsAFault(t *testing.T) {
	for sent, want := range map[string]string{
		`{"width": "1,500"}`:                      "could mean 1500 or 1.500",
		`{"width": "1,500 MM"}`:                   "could mean 1500 MM or 1.500 MM",
		`{"width": "1,500 mm"}`:                   "could mean 1500 mm or 1.500 mm",
		`{"kind": "lounger"}`:                     `could mean "sofa" or "double_bed"`,
		`{"kind": "sofa", "piece": "double_bed"}`: "sent twice, as sofa and as double_bed",
		`{"price": "1,200"}`:                      "not a plain amount",
		`{"price": "$5k"}`:                        "not a plain amount",
		`{"price": 1e400}`:                        "not a plain amount",
		`{"count": 1e400}`:                        "too large",
		`{"room_id": "a\u0000b"}`:                 "NUL",
		`{"section": {"hight": 1}}`:               "section.hight: there is no such argument; there are height, layers",
		`[1, 2]`:                                  "one JSON object",
		`{"count": 1} {"count": 2}`:               "not JSON",
	} {
		if faults := strings.Join(read(sent).Faults, "; "); !strings.Contains(faults, want) {
			t.Errorf("%s gave the faults %q, want %q", sent, faults, want)
		}
	}
}

func TestEmbeddedFieldsAreSeenAsJSONSeesThem(t *testing.T) {
	type Detail struct {
		Detail string `json:"detail"`
		Depth  int    `json:"limit"`
	}
	type input struct {
		Detail
		Limit int `json:"limit"`
	}
	if got := offered(fieldsOf(reflect.TypeFor[input]())); got != "there are detail, limit" {
		t.Errorf("got %q", got)
	}
}

func TestLengths(t *testing.T) {
	for text, want := range map[string]float64{
		"1.5 m": 1.5, "1,5m": 1.5, ".5 metres": 0.5, "450 MM": 0.45, "6 ft": 1.8288, `5'6"`: 1.6764, `5'-6 1/2"`: 1.6891,
		"5 ft. 6 in.": 1.6764, "3/4 in": 0.01905, "-2 cm": -0.02,
	} {
		if got, ok := Length(text); !ok || math.Abs(got-want) > 1e-9 {
			t.Errorf("Length(%q) = %v, %v; want %v", text, got, ok, want)
		}
	}
	for _, text := range []string{"", "-", "12", "m", "3 yards", "5 ft 6", "1/0 in", "about 2 m", "1,200 mm", "10cm-20cm", "1 m 2 m", "9999999999 m"} {
		if got, ok := Length(text); ok {
			t.Errorf("Length(%q) = %v, and it is no length", text, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(`{"route": "[[1, \"2 ft\", {\"x\": 1}]]", "price": "1.5", "gaps": {"a": "1 1/2 in"}, "section": {"height": "1e9"}}`)
	f.Fuzz(func(t *testing.T, sent string) {
		first := read(sent)
		if len(first.Faults) > 0 {
			return
		}
		corrected, err := json.Marshal(first.Arguments)
		if err != nil {
			t.Fatalf("the corrected arguments cannot be encoded: %v", err)
		}
		if second := read(string(corrected)); len(second.Corrections)+len(second.Faults) > 0 {
			t.Errorf("%s, once corrected to %s, gives %+v", sent, corrected, second)
		}
	})
}
