package report

import (
	"bytes"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/format/pdf"
)

func TestAPDFGivesItsTextAndPhotos(t *testing.T) {
	picture := image.NewGray(image.Rect(0, 0, 200, 200))
	_, _ = rand.NewChaCha8([32]byte{}).Read(picture.Pix)
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, picture, nil); err != nil {
		t.Fatal(err)
	}
	written := pdf.New(pdf.Options{Title: "Daily report"})
	written.Paragraph("WP-001: béton poured to grid C.")
	if err := written.Image(photo.Bytes(), 40, ""); err != nil {
		t.Fatal(err)
	}
	data, err := written.Bytes()
	if err != nil {
		t.Fatal(err)
	}
	got, err := Read(t.Context(), data)
	if err != nil || !strings.Contains(got.Text, "WP-001: béton poured to grid C.") || len(got.Photos) != 1 {
		t.Fatalf("got %q and %d photos, %v", got.Text, len(got.Photos), err)
	}
	if _, err := jpeg.Decode(bytes.NewReader(got.Photos[0])); err != nil {
		t.Error(err)
	}
}

func TestTextAndWhatIsNoReport(t *testing.T) {
	if got, err := Read(t.Context(), []byte("B\xe9ton poured.\r\nDone.\r\n")); got.Text != "Béton poured.\nDone." {
		t.Errorf("got %q, %v", got.Text, err)
	}
	for content, want := range map[string]string{
		"%PDF-1.7 and nothing else":         "damaged",
		"\x89PNG\x01\x02\x03\x04":           "neither plain text nor a PDF",
		" \n":                               "no text",
		strings.Repeat("a", MaxTextBytes+1): "split it",
	} {
		if _, err := Read(t.Context(), []byte(content)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
