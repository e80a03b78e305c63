package ifc

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"path"
	"strings"

	"golang.org/x/text/encoding/unicode"

	"github.com/holdpoint/holdpoint/internal/format/zipfile"
)

// ErrTooLarge is wrapped by the error for a file that is past Options.MaxBytes.
var ErrTooLarge = errors.New("split the model by storey or trade")

// unpack returns the text of the model in data.
func unpack(ctx context.Context, data []byte, limit int) ([]byte, error) {
	if len(data) > limit {
		return nil, fmt.Errorf("the file is %s, past the limit of %s; %w", size(uint64(len(data))), size(uint64(limit)), ErrTooLarge)
	}
	if bytes.HasPrefix(data, []byte("PK")) {
		var err error
		if data, err = unzip(ctx, data, limit); err != nil {
			return nil, err
		}
	}
	if bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff")) {
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(data)
	}
	return data, nil
}

func size(bytes uint64) string {
	if bytes < 10<<20 {
		return fmt.Sprintf("%d bytes", bytes)
	}
	return fmt.Sprintf("%d MB", bytes>>20)
}

func unzip(ctx context.Context, data []byte, limit int) ([]byte, error) {
	archive, err := zipfile.Open(data, limit)
	if err != nil {
		return nil, err
	}
	member, err := modelIn(archive.Members)
	if err != nil {
		return nil, err
	}
	text, err := archive.ReadContext(ctx, member)
	if errors.Is(err, zipfile.ErrTooLarge) {
		return nil, fmt.Errorf("%q unpacks to %s, past the limit of %s; %w", member.Name, size(member.UncompressedSize64), size(uint64(limit)), ErrTooLarge)
	}
	return text, err
}

// modelIn finds the one model among an archive's files.
func modelIn(members []*zip.File) (*zip.File, error) {
	var models, others []*zip.File
	for _, member := range members {
		name := strings.ToLower(member.Name)
		switch {
		case strings.HasSuffix(name, "/") || strings.HasPrefix(path.Base(name), "._"):
		case path.Ext(name) == ".ifc":
			models = append(models, member)
		case path.Ext(name) == ".bcf" || name == "bcf.version":
			return nil, errors.New("this is not an IFC file: it seems to be a BCF file of topics")
		case name == "[content_types].xml":
			return nil, errors.New("this is not an IFC file: it seems to be a spreadsheet or an office document")
		default:
			others = append(others, member)
		}
	}
	switch {
	case len(models) == 1:
		return models[0], nil
	case len(models) > 1:
		return nil, fmt.Errorf("the zip holds %d models, such as %q and %q; send each on its own",
			len(models), models[0].Name, models[1].Name)
	case len(others) == 1:
		return others[0], nil
	default:
		return nil, errors.New("the zip holds no .ifc file")
	}
}

// notIFC says what a file that is not IFC seems to be.
func notIFC(data []byte) error {
	head := string(bytes.TrimSpace(bytes.TrimPrefix(data[:min(len(data), 2000)], []byte("\xef\xbb\xbf"))))
	if len(bytes.TrimSpace(data)) == 0 {
		return errors.New("the file is empty")
	}
	if signature := "ISO-10303-21"; strings.HasPrefix(signature, head) {
		return errors.New("line 1: the file is cut off here; export or copy it again")
	}
	seems := func(what string) error { return errors.New("this is not an IFC file: it seems to be " + what) }
	for _, kind := range [][2]string{
		{"%PDF", "a PDF; import it as a drawing"},
		{"AC10", "a DWG drawing; export it from AutoCAD as IFC, or as DXF for a plan"},
		{"\xd0\xcf\x11\xe0", "a Revit or older Office file; in Revit, use File, Export, IFC"},
		{"#LcUStream", "a Navisworks file; ask each trade for its IFC export"},
		{"\x89PNG", "a picture"},
		{"\xff\xd8\xff", "a picture"},
		{"\x1f\x8b", "a gzip archive; unpack it first"},
		{"Rar!", "a RAR archive; unpack it first"},
		{"7z\xbc\xaf", "a 7-Zip archive; unpack it first"},
		{"PK", "a zip inside a zip; unpack it first"},
		{"ERMHDR", "a Primavera P6 schedule"},
		{"version https://git-lfs", "a Git LFS pointer; fetch the file that it stands for"},
		{"{", "JSON; export the model as IFC 2X3, 4 or 4X3"},
	} {
		if strings.HasPrefix(head, kind[0]) {
			return seems(kind[1])
		}
	}
	switch lower := strings.ToLower(head); {
	case strings.HasPrefix(head, "<") && strings.Contains(lower, "<html"):
		return seems("a web page; download the file itself")
	case strings.HasPrefix(head, "<") && strings.Contains(lower, "ifc"):
		return seems("ifcXML; export the model as a plain .ifc file")
	case strings.HasPrefix(head, "<"):
		return seems("XML")
	case strings.Contains(head, "SECTION"):
		return seems("a DXF drawing; import it as a drawing")
	default:
		return errors.New("line 1: this is not an IFC file, which starts with ISO-10303-21")
	}
}
