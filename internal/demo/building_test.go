package demo

import (
	"bytes"
	"testing"
)

func TestModelsNeverVary(t *testing.T) {
	again := Models()
	for i, file := range Models() {
		if !bytes.Equal(file.Data, again[i].Data) {
			t.Errorf("%s differs between two calls", file.Name)
		}
	}
}
