package report

import (
	"bytes"
	"strings"
	"testing"
	"unicode/utf8"
)

func FuzzTextComesOutClean(f *testing.F) {
	f.Add([]byte("B\xe9ton poured.\r\nDone.\r"))
	f.Add([]byte("\xff\xfeW\x00P\x00\r\x00\x00\x00\n\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if bytes.Contains(data, []byte("%PDF-")) {
			t.Skip("PDFium reads those, in its sandbox")
		}
		got, err := Read(t.Context(), data)
		if err == nil && (got.Text == "" || !utf8.ValidString(got.Text) || strings.ContainsAny(got.Text, "\r\x00")) {
			t.Errorf("got %q", got.Text)
		}
	})
}
