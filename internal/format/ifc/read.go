// Package ifc reads building models in IFC 2X3, 4 and 4X3, plain or zipped.
//
// Every physical element of the file is in the model, in world metres and
// with its openings cut. One whose shape cannot be made is also listed as
// unbuilt, with the reason. Elements that share a shape in the file share its
// mesh. The same bytes always give the same model, on any number of cores.
package ifc

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/holdpoint/holdpoint/internal/engine/building"
	"github.com/holdpoint/holdpoint/internal/format/step"
)

// The limits that apply where Options sets none.
const (
	DefaultMaxBytes   = 1 << 30
	DefaultMaxRecords = 30_000_000
)

// Options change what is read. The zero Options reads everything.
type Options struct {
	// SkipProperties leaves out properties and quantities.
	SkipProperties bool
	// ShapesOnly keeps each element's identity and shape. It leaves out
	// properties, types, materials, systems, ports, spaces and the grid.
	ShapesOnly bool

	MaxBytes   int // of the file, once unpacked
	MaxRecords int

	// Progress, if set, hears how many elements are done. It is called often,
	// and from several goroutines.
	Progress func(done, total int)
}

// Read reads a whole model. The result does not refer to data.
func Read(data []byte) (*building.Model, error) {
	return ReadContext(context.Background(), data, Options{})
}

// ReadContext is Read with options. It stops soon after ctx is done.
func ReadContext(ctx context.Context, data []byte, options Options) (*building.Model, error) {
	text, err := unpack(ctx, data, cmp.Or(options.MaxBytes, DefaultMaxBytes))
	if err != nil {
		return nil, err
	}
	file, err := step.Parse(text, cmp.Or(options.MaxRecords, DefaultMaxRecords))
	if errors.Is(err, step.ErrNotSTEP) {
		return nil, notIFC(text)
	}
	if err != nil {
		return nil, err
	}
	r := &reader{file: file, options: options, model: &building.Model{}}
	if err := r.readHeader(); err != nil {
		return nil, err
	}
	r.collect()
	if err := r.readUnits(); err != nil {
		return nil, err
	}
	r.listProducts()
	r.shapes.items = make(map[uint32]*cachedItem, len(r.products))
	r.relate()
	if err := r.buildProducts(ctx); err != nil {
		return nil, err
	}
	if err := r.finish(ctx); err != nil {
		return nil, err
	}
	return r.model, nil
}

// A reader holds what all the goroutines that read one file share.
type reader struct {
	file    *step.File
	options Options
	model   *building.Model
	units   units
	records records

	products   []product
	byID       map[uint32]*product
	gridOfAxis map[uint32]step.Entity
	shapes     shapeCache
	spent      atomic.Int64 // see builder.spend
}

func (r *reader) warnf(format string, args ...any) {
	r.model.Warnings = append(r.model.Warnings, fmt.Sprintf(format, args...))
}

func (r *reader) readHeader() error {
	r.model.Schema = strings.ToUpper(strings.TrimSpace(r.file.Header("FILE_SCHEMA").Item(0).Item(0).Text()))
	name := r.file.Header("FILE_NAME")
	r.model.Exporter = cmp.Or(name.Item(5).Text(), name.Item(4).Text())
	switch schema := r.model.Schema; {
	case schema == "":
		r.warnf("The file does not name its schema.")
	case !strings.HasPrefix(schema, "IFC"):
		return fmt.Errorf("this is a STEP file of the schema %.60q, not IFC; export the model as IFC", schema)
	case !strings.HasPrefix(schema, "IFC2X3") && !strings.HasPrefix(schema, "IFC4"):
		r.warnf("The schema %.60q is none of IFC2X3, IFC4 and IFC4X3, so some of the file may be misread.", schema)
	}
	if r.file.Repeated > 0 {
		r.warnf("%d records repeat the number of an earlier record. References lead to the first.", r.file.Repeated)
	}
	return nil
}

// buildProducts shares the products among the cores, in the file's order.
func (r *reader) buildProducts(ctx context.Context) error {
	var next, done atomic.Int64
	var refused atomic.Bool
	collectEvery := r.collectionInterval()
	work := func() {
		b := r.newBuilder(ctx)
		for !refused.Load() && ctx.Err() == nil {
			i := int(next.Add(1)) - 1
			if i >= len(r.products) {
				return
			}
			b.build(&r.products[i])
			if isRefusal(r.products[i].fault) {
				refused.Store(true)
			}
			if collectEvery > 0 && i%collectEvery == 0 {
				runtime.GC()
			}
			if r.options.Progress != nil {
				r.options.Progress(int(done.Add(1)), len(r.products))
			}
		}
	}
	var group sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(r.products)) - 1 {
		group.Go(work)
	}
	work()
	group.Wait()
	for i := range r.products {
		if isRefusal(r.products[i].fault) {
			return r.products[i].fault
		}
	}
	return ctx.Err()
}

// collectionInterval returns how many products to build between garbage
// collections, or 0 to leave them to the runtime. That would let the heap grow
// to twice the file and the model together, which matters for a large file.
func (r *reader) collectionInterval() int {
	const largeFile, collections = 500_000, 12
	if r.file.Len() < largeFile {
		return 0
	}
	return len(r.products)/collections + 1
}

// isRefusal tells a fault that refuses the whole file, which carries a line,
// from one that spoils a single element.
func isRefusal(err error) bool {
	return err != nil && errors.As(err, new(*step.Error))
}
