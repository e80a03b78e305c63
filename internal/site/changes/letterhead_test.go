package changes_test

import (
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/format/report"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func TestEveryWorkspacePrintsOnTheLetterhead(t *testing.T) {
	type args = servertest.Args
	const company = "Nguyễn 建筑"
	var logo bytes.Buffer
	if err := png.Encode(&logo, image.NewGray(image.Rect(0, 0, 37, 11))); err != nil {
		t.Fatal(err)
	}
	manager := servertest.Demo(t).Person("manager")
	manager.Does("set_contract", args{"letterhead": args{"company": company, "logo": manager.Upload("logo.png", logo.Bytes())}})

	for name, arguments := range map[string]args{
		"export_lookahead":   {"format": "pdf"},
		"print_gate_sheet":   {"shift": "SHIFT-1"},
		"plan_sheet":         {"room": "ROOM-002"},
		"print_work_order":   {"work_order": "WO-001"},
		"print_asset_labels": {},
		"print_time_impact":  {"changes": []args{{"activities": []string{"A4110"}, "steps": []args{{"name": "Wait", "days": 5}}}}},
	} {
		file := manager.Download(name, arguments)
		if !bytes.Contains(file, []byte("/Width 37/Height 11")) {
			t.Errorf("%s lacks the logo", name)
		}
	}
	file := manager.Download("print_gate_sheet", args{"shift": "SHIFT-1"})
	if document, err := report.Read(t.Context(), file); err != nil || !strings.Contains(document.Text, company) {
		t.Errorf("%q is not in %q (%v)", company, document.Text, err)
	}
}
