package schedfile

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/holdpoint/holdpoint/internal/engine/phrase"
	"github.com/holdpoint/holdpoint/internal/format/zipfile"
)

// How compressed files begin. A workbook is a zip file too.
const (
	zipFile  = "PK\x03\x04"
	gzipFile = "\x1f\x8b"
)

// unpack returns the schedule inside a zip or gzip file, as P6's web client
// exports it and as it comes by mail. Anything else is returned as it is.
func unpack(data []byte) ([]byte, error) {
	if bytes.HasPrefix(data, []byte(gzipFile)) {
		return gunzip(data)
	}
	if !bytes.HasPrefix(data, []byte(zipFile)) {
		return data, nil
	}
	archive, err := zipfile.Open(data, MaxBytes)
	if err != nil {
		return nil, err
	}
	schedules := schedulesAmong(archive.Members)
	switch len(schedules) {
	case 0:
		return data, nil
	case 1:
		schedule, err := archive.Read(schedules[0])
		if errors.Is(err, zipfile.ErrTooLarge) {
			return nil, ErrTooLarge
		}
		return schedule, err
	}
	var names []string
	for _, entry := range schedules {
		names = append(names, phrase.Line(entry.Name, 80))
	}
	return nil, fmt.Errorf("the archive holds %d schedules (%s); unpack it, and bring one at a time", len(names), phrase.First(5, names, ", "))
}

// schedulesAmong lists the XER and XML files in a zip file that is not an Office document.
func schedulesAmong(members []*zip.File) []*zip.File {
	var found []*zip.File
	for _, entry := range members {
		switch name := strings.ToLower(path.Base(entry.Name)); {
		case name == "[content_types].xml" || name == "mimetype":
			return nil
		case strings.HasPrefix(name, "."):
		case path.Ext(name) == ".xer" || path.Ext(name) == ".xml":
			found = append(found, entry)
		}
	}
	return found
}

// gunzip reads one byte past the limit, so that a larger file is refused as any other is.
func gunzip(data []byte) ([]byte, error) {
	packed, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		defer packed.Close()
		data, err = io.ReadAll(io.LimitReader(packed, MaxBytes+1))
	}
	if err != nil {
		return nil, fmt.Errorf("the archive cannot be unpacked: %w", err)
	}
	return data, nil
}
