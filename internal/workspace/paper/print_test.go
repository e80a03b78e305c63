package paper_test

import (
	"bytes"
	"image"
	"image/jpeg"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/format/report"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func TestAPaperPrintsItsPhotosAndPassesOverOtherFiles(t *testing.T) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 43, 31)), nil); err != nil {
		t.Fatal(err)
	}
	manager := servertest.Empty(t).Person("manager")
	files := []string{manager.Upload("notes.txt", []byte("Seen at grid 4.")), manager.Upload("beam.jpg", photo.Bytes())}
	paper := manager.Does("draft_paper", servertest.Args{"kind": "rfi", "title": "Beam B14", "text": "May we drop the duct?", "files": files})
	if file := manager.Download("print_paper", servertest.Args{"paper": paper.Text("id")}); !bytes.Contains(file, []byte("/Width 43/Height 31")) {
		t.Error("the photo is not in the PDF")
	}
}

// mustPrint fails unless a paper's PDF holds every part, and returns its text on one line.
func (o office) mustPrint(t *testing.T, paper servertest.Reply, parts ...string) string {
	t.Helper()
	document, err := report.Read(t.Context(), o.manager.Download("print_paper", args{"paper": paper.Text("id")}))
	if err != nil {
		t.Fatal(err)
	}
	text := strings.Join(strings.Fields(document.Text), " ")
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in: %s", part, text)
		}
	}
	return text
}

func TestASummedPaperListsWhatItAddsUp(t *testing.T) {
	o := officeOn(servertest.Empty(t))
	o.issue("potential_change", args{"amount": "14850", "days": 2})
	o.issue("potential_change", args{"title": "Fewer lights", "amount": "-850"})
	o.issue("directive", args{"amount": "15000"})
	request := o.issue("change_order_request", args{"title": "Lobby", "cites": []string{"PCO-001", "PCO-002"}})
	o.Person("owner").Does("get_paper", args{"paper": "COR-001"}).Want("parts.#.title", `["Floor boxes","Fewer lights"]`)
	o.mustPrint(t, request, "Floor boxes 2 calendar days 14,850.00", "Fewer lights Reserved: not assessed -850.00", "Total 14,000.00")
	o.mustPrint(t, o.issue("change_order", args{"cites": []string{"COR-001", "CCD-001"}}), "COR-001 Lobby Reserved: not assessed 14,000.00 Total 14,000.00")

	draft := o.draft("change_order_request", args{"cites": []string{"PCO-001"}}).Want("parts.#", "1")
	if own := o.agent.Does("edit_paper", on(draft, args{"cites": []string{}, "amount": "5"})); own.Get("parts").Exists() {
		t.Errorf("an amount of its own still has parts: %s", own.Raw)
	}
}

func TestAPaperHasRoomForItsReplyUntilItIsAnswered(t *testing.T) {
	o := officeOn(servertest.Empty(t))
	for kind, form := range map[string]string{
		"rfi": "Reply Answer", "submittal": "Approved as noted", "notice": "Received by", "directive": "Acknowledged by",
	} {
		o.mustPrint(t, o.issue(kind, nil), form, "Signature and date")
	}
	revision := o.manager.Does("issue_paper", on(o.agent.Does("draft_paper", args{"revises": "RFI-001"}), nil))
	engineer := o.Person("engineer")
	engineer.Does("answer_paper", on(revision, args{"outcome": "answered", "text": "See the sketch.", "file": engineer.Upload("SK-14.txt", []byte("A sketch."))}))
	if text := o.mustPrint(t, revision, "Replaces RFI-001", "See the sketch.", "Attached SK-14.txt"); strings.Contains(text, "Signature and date") {
		t.Errorf("an answered RFI still asks for a reply: %s", text)
	}
}
