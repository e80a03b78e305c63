// Package zipfile unpacks the members of a zip file that is held in memory,
// within a limit on what they may unpack to in all. Every format that comes
// zipped is read through it.
package zipfile

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
)

// Why a zip file or one of its members is not read.
var (
	ErrDamaged  = errors.New("the zip is cut off or damaged; export or copy it again")
	ErrPassword = errors.New("the zip needs a password; unpack it first")
	ErrTooLarge = errors.New("the zip unpacks past the limit")
)

const (
	encryptedFlag = 1
	// Deflate cannot pack by more than 1,032 to 1.
	bestRatio = 1032
)

// An Archive is an opened zip file. The names of its members are never used as
// paths, so any name is let through.
type Archive struct {
	Members []*zip.File

	packed uint64
	left   uint64 // of the limit
}

// Open lists the members of a zip file, of which at most limit bytes will be unpacked.
func Open(data []byte, limit int) (*Archive, error) {
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, ErrDamaged
	}
	return &Archive{Members: reader.File, packed: uint64(len(data)), left: uint64(limit)}, nil
}

// Fits reports whether all the members together are within what is left of the limit.
func (a *Archive) Fits() bool {
	left := a.left
	for _, member := range a.Members {
		if member.UncompressedSize64 > left {
			return false
		}
		left -= member.UncompressedSize64
	}
	return true
}

// Read unpacks a member, and counts it against the limit.
func (a *Archive) Read(member *zip.File) ([]byte, error) {
	return a.ReadContext(context.Background(), member)
}

// ReadContext is Read for a member so large that the caller may give up on it.
func (a *Archive) ReadContext(ctx context.Context, member *zip.File) ([]byte, error) {
	// archive/zip fails a member that outgrows its stated size, so that size can be trusted.
	stated := member.UncompressedSize64
	switch {
	case stated > a.left:
		return nil, ErrTooLarge
	case member.Flags&encryptedFlag != 0:
		return nil, ErrPassword
	}
	content, err := member.Open()
	if errors.Is(err, zip.ErrAlgorithm) {
		return nil, fmt.Errorf("the zip is packed by a method that is not read (%d); unpack it first", member.Method)
	} else if err != nil {
		return nil, ErrDamaged
	}
	defer content.Close()
	if stated > bestRatio*min(member.CompressedSize64, a.packed) {
		return nil, ErrDamaged
	}
	a.left -= stated
	data := make([]byte, stated+1) // the spare byte lets a last read reach the end, where the checksum is compared
	for filled := 0; ctx.Err() == nil; {
		n, err := content.Read(data[filled:])
		filled += n
		if errors.Is(err, io.EOF) {
			return data[:filled], nil
		} else if err != nil {
			return nil, ErrDamaged
		}
	}
	return nil, ctx.Err()
}
