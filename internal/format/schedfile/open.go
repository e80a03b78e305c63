package schedfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/holdpoint/holdpoint/internal/format/mspdi"
	"github.com/holdpoint/holdpoint/internal/format/pmxml"
	"github.com/holdpoint/holdpoint/internal/format/text"
	"github.com/holdpoint/holdpoint/internal/format/xer"
	"github.com/holdpoint/holdpoint/internal/format/xmltree"
)

// compoundFile begins an MS Project file, and an old Excel or Word one.
const compoundFile = "\xd0\xcf\x11\xe0"

func (f *File) open(name string, data []byte, encoding string) error {
	f.Format = List
	switch isCompound := bytes.HasPrefix(data, []byte(compoundFile)); {
	case len(data) > MaxBytes:
		return ErrTooLarge
	case len(bytes.TrimSpace(data)) == 0:
		return errors.New("the file is empty")
	case isCompound && !bytes.Contains(data, []byte("W\x00o\x00r\x00k\x00b\x00o\x00o\x00k\x00")), isCompound && strings.HasSuffix(strings.ToLower(name), ".mpp"):
		return errors.New("this is an .mpp file or another Office document, which cannot be read; in MS Project choose File, Save As, XML Format (*.xml), and bring that file")
	case isCompound || bytes.HasPrefix(data, []byte(zipFile)):
		return nil
	}
	decoded, err := decode(data, encoding)
	if err != nil {
		return err
	}
	f.Encoding, f.guessed = decoded.Encoding, decoded.Guessed
	switch start := strings.TrimSpace(decoded.Texts[0]); {
	case xer.Is(start):
		f.Format = XER
		f.document, err = xer.Parse(decoded.Texts...)
	case strings.HasPrefix(start, "<"):
		err = f.openXML(strings.Join(decoded.Texts, ""))
	case strings.HasPrefix(start, "ISO-10303-21"):
		err = errors.New("this is an IFC model, not a schedule; " + accepted)
	case strings.HasPrefix(start, "%PDF"):
		err = errors.New("this is a PDF, which holds no logic; " + accepted)
	case text.LooksBinary(start):
		err = errors.New("this is not a schedule; " + accepted)
	}
	return err
}

const accepted = "bring an XER, P6 XML or MS Project XML file, or a list of activities as CSV or XLSX"

// decode believes an XML declaration only when the bytes are not UTF-8, since
// an editor that converts a file leaves the declaration as it was.
func decode(data []byte, encoding string) (text.Blocks, error) {
	head := data[:min(len(data), 100)]
	if _, rest, declared := bytes.Cut(head, []byte("encoding=")); encoding == "" && declared && bytes.HasPrefix(head, []byte("<?xml")) && !utf8.Valid(data) {
		label, _, _ := strings.Cut(strings.ReplaceAll(strings.TrimLeft(string(rest), `"'`), "'", `"`), `"`)
		if decoded, err := text.DecodeBlocks(data, label); err == nil && !strings.HasPrefix(strings.ToLower(label), "utf") {
			return decoded, nil
		}
	}
	return text.DecodeBlocks(data, encoding)
}

func (f *File) openXML(content string) error {
	root, err := xmltree.Parse(content)
	switch {
	case err != nil:
		return err
	case root.Name == pmxml.Root || root.Name == "BusinessObjects":
		f.Format, f.document = PMXML, pmxml.Open(root)
	case root.Name == mspdi.Root && (root.Child("Tasks") != nil || root.Child("Calendars") != nil):
		f.Format, f.document = MSPDI, mspdi.Open(root)
	default:
		return fmt.Errorf("this XML file begins with <%.40s> and is not a schedule; %s", root.Name, accepted)
	}
	return nil
}
