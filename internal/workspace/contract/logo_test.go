package contract_test

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"github.com/holdpoint/holdpoint/internal/core/refusal"
	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

func TestTheLogoIsGivenBackAndNoOtherFile(t *testing.T) {
	var logo bytes.Buffer
	if err := png.Encode(&logo, image.NewGray(image.Rect(0, 0, 37, 11))); err != nil {
		t.Fatal(err)
	}
	manager := servertest.Empty(t).Person("manager")
	saved := servertest.Args{"logo": manager.Upload("logo.png", logo.Bytes())}
	manager.Does("set_contract", servertest.Args{"letterhead": saved})
	if !bytes.Equal(manager.Download("download_logo", saved), logo.Bytes()) {
		t.Error("the logo came back changed")
	}
	manager.IsRefused(refusal.NotFound, "download_logo", servertest.Args{"logo": manager.Upload("quote.txt", []byte("1917.43"))})
}
