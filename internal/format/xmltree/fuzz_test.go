package xmltree

import "testing"

func FuzzATreeIsWrittenAsItWasRead(f *testing.F) {
	f.Add(`<?xml version="1.0" encoding="windows-1252"?><p:Project xmlns:p="urn:p" a="1 &amp; 2"><!-- note --><Name>A &lt; B</Name><Notes><![CDATA[x]]></Notes><Task/></p:Project>`)
	f.Fuzz(func(t *testing.T, text string) {
		tree, err := Parse(text)
		if err != nil {
			return
		}
		written := tree.Document()
		again, err := Parse(written)
		if err != nil {
			t.Fatalf("%q cannot be read again: %v", written, err)
		}
		if again.Document() != written {
			t.Errorf("%q came back as %q", written, again.Document())
		}
	})
}
