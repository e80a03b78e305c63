// Package pdfsandbox opens a user's PDF with PDFium, inside a WebAssembly
// sandbox that has no files, no network, and limits on memory and time.
package pdfsandbox

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/klippa-app/go-pdfium"
	pdferrors "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

// ErrDamaged is what to tell a user when PDFium fails, for it gives no cause.
var ErrDamaged = errors.New("the PDF is damaged, cut off or too complex; print it to PDF again")

// A Sandbox holds the limits for one kind of work.
type Sandbox struct {
	runtime func() wazero.RuntimeConfig
	memory  uint32 // bytes
	timeout time.Duration
	slots   chan struct{} // bound the memory that its documents take together
}

var (
	// Reading is for a document's text. It is interpreted, which starts several times sooner.
	Reading = Sandbox{wazero.NewRuntimeConfigInterpreter, 512 << 20, time.Minute, make(chan struct{}, 2)}
	// Drawing is for a page's picture. It is compiled, which takes seconds the first time.
	Drawing = Sandbox{compiler, 1 << 30, 3 * time.Minute, make(chan struct{}, 1)}
)

var machineCode = sync.OnceValue(wazero.NewCompilationCache)

func compiler() wazero.RuntimeConfig {
	return wazero.NewRuntimeConfig().WithCompilationCache(machineCode())
}

// IsPDF reports whether data starts as a PDF does. Readers allow a short preamble.
func IsPDF(data []byte) bool { return bytes.Contains(data[:min(len(data), 1024)], []byte("%PDF-")) }

// A Document is an open PDF, and the PDFium that holds it.
type Document struct {
	pdfium.Pdfium
	Pages int

	handle references.FPDF_DOCUMENT
}

// Page names a page, counted from 1, for a request.
func (d Document) Page(number int) requests.Page {
	return requests.Page{ByIndex: &requests.PageByIndex{Document: d.handle, Index: number - 1}}
}

// Open waits for a free slot, and calls use with the document, which is closed
// when that returns. Its errors are fit to show to a user.
func (s Sandbox) Open(ctx context.Context, data []byte, use func(Document) error) error {
	select {
	case s.slots <- struct{}{}:
		defer func() { <-s.slots }()
	case <-ctx.Done():
		return ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	const bytesPerPage = 1 << 16
	runtime := s.runtime().WithMemoryLimitPages(s.memory / bytesPerPage).WithCloseOnContextDone(true).
		WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling)
	pool, err := webassembly.Init(webassembly.Config{
		Context: ctx, MaxTotal: 1, RuntimeConfig: runtime, Stdout: io.Discard, Stderr: io.Discard,
		FSConfig: wazero.NewFSConfig(), // left nil, it would mount the host's disk
	})
	if err != nil {
		return fmt.Errorf("the PDF reader did not start: %w", err)
	}
	defer func() { _ = pool.Close() }() // frees the instance and its document too
	instance, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return fmt.Errorf("the PDF reader did not start: %w", err)
	}
	opened, err := instance.OpenDocument(&requests.OpenDocument{File: &data})
	if errors.Is(err, pdferrors.ErrPassword) {
		return errors.New("the PDF has a password; save it without one")
	} else if err != nil {
		return ErrDamaged
	}
	count, err := instance.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: opened.Document})
	if err != nil {
		return ErrDamaged
	}
	return use(Document{Pdfium: instance, Pages: count.PageCount, handle: opened.Document})
}
