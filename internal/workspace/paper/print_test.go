package paper_test

import (
	"bytes"
	"image"
	"image/jpeg"
	"testing"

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
