package zipfile

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"hash/crc32"
	"io"
	"strings"
	"testing"
)

const content = "ten bytes."

// stored zips the content once for each change to an honest header.
func stored(t testing.TB, changes ...func(*zip.FileHeader)) []byte {
	t.Helper()
	var data bytes.Buffer
	out := zip.NewWriter(&data)
	for _, change := range changes {
		header := &zip.FileHeader{Name: "../a.txt", CRC32: crc32.ChecksumIEEE([]byte(content)), CompressedSize64: 10, UncompressedSize64: 10}
		change(header)
		member, err := out.CreateRaw(header)
		if err == nil {
			_, err = io.WriteString(member, content)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := out.Close(); err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}

func honest(*zip.FileHeader) {}

func mustOpen(t *testing.T, data []byte, limit int) *Archive {
	t.Helper()
	archive, err := Open(data, limit)
	if err != nil {
		t.Fatal(err)
	}
	return archive
}

func TestTheLimitIsOnAllMembersTogether(t *testing.T) {
	for limit, want := range map[int]error{20: nil, 19: ErrTooLarge} {
		archive := mustOpen(t, stored(t, honest, honest), limit)
		if archive.Fits() != (want == nil) {
			t.Errorf("20 bytes fit in %d: %v", limit, archive.Fits())
		}
		if data, err := archive.Read(archive.Members[0]); string(data) != content {
			t.Errorf("the first member is %q, %v", data, err)
		}
		if _, err := archive.Read(archive.Members[1]); !errors.Is(err, want) {
			t.Errorf("within %d the second member gave %v, want %v", limit, err, want)
		}
	}
}

func TestAMemberThatCannotBeReadSaysWhy(t *testing.T) {
	for name, tc := range map[string]struct {
		change func(*zip.FileHeader)
		want   string
	}{
		"larger than it states":  {func(h *zip.FileHeader) { h.UncompressedSize64 = 4 }, "damaged"},
		"smaller than it states": {func(h *zip.FileHeader) { h.UncompressedSize64 = 11 }, "damaged"},
		"an impossible size":     {func(h *zip.FileHeader) { h.UncompressedSize64 = 1 << 29 }, "damaged"},
		"a wrong checksum":       {func(h *zip.FileHeader) { h.CRC32++ }, "damaged"},
		"encrypted":              {func(h *zip.FileHeader) { h.Flags = encryptedFlag }, "password"},
		"Deflate64":              {func(h *zip.FileHeader) { h.Method = 9 }, "a method that is not read"},
	} {
		archive := mustOpen(t, stored(t, tc.change), 1<<30)
		if _, err := archive.Read(archive.Members[0]); err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%s: got %v, want %q", name, err, tc.want)
		}
	}
}

func TestReadingStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	archive := mustOpen(t, stored(t, honest), 10)
	if _, err := archive.ReadContext(ctx, archive.Members[0]); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func FuzzNoMoreThanTheLimitIsUnpacked(f *testing.F) {
	f.Add(stored(f, honest, honest))
	f.Fuzz(func(t *testing.T, data []byte) {
		left := 15
		archive, err := Open(data, left)
		if err != nil {
			return
		}
		for _, member := range archive.Members {
			unpacked, _ := archive.Read(member)
			if left -= len(unpacked); left < 0 {
				t.Fatalf("%q passed the limit", member.Name)
			}
		}
	})
}
