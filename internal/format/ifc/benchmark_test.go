package ifc

import (
	"flag"
	"fmt"
	"math"
	"regexp"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/holdpoint/holdpoint/internal/testkit/corpus"
)

var largest = flag.Int("model-mb", 40, "the size of BenchmarkGenerated's largest model")

// facetedPipe returns the kind of brep that makes up most of a real export.
func facetedPipe(radius float64) string {
	const sides = 16
	point := func(side int, z float64) string {
		sin, cos := math.Sincos(2 * math.Pi * float64(side%sides) / sides)
		return fmt.Sprintf("<P %.15f,%.15f,%.15f>", radius*cos, radius*sin, z)
	}
	face := func(points ...string) string {
		return `<Face (<FaceOuterBound <PolyLoop (` + strings.Join(points, ",") + `)>,.T.>)>`
	}
	var faces, bottom, top []string
	for i := range sides {
		faces = append(faces, face(point(i, 0), point(i+1, 0), point(i+1, 1), point(i, 1)))
		bottom, top = append(bottom, point(sides-i, 0)), append(top, point(i, 1))
	}
	return `<FacetedBrep ` + shellOf(append(faces, face(bottom...), face(top...))...) + `>`
}

// generated returns a model of at least the given size. It repeats one bay: a
// wall with a door and a sleeve, a steel beam, a brep and a mapped fitting,
// each with properties. No record is shared between bays.
func generated(size int) []byte {
	const bay = `<LocalPlacement $,<At 1.2345678901234,2.3456789012345,0.>>`
	wall := thing("Wall", "W@", bay, extruded(`<ArbitraryClosedProfileDef .AREA.,$,<Line2 0 0, 6 0, 6 0.2, 0 0.2>>`, 3))
	sleeve := `<ExtrudedAreaSolid <CircleProfileDef .AREA.,$,$,0.05>,<Axis2Placement3D <P 5.,0.,2.5>,<D 0.,1.,0.>,$>,` + up + `,9.>`
	content := voided(wall, block(2, 0, 0, 1, 9, 2), sleeve)
	for _, element := range []string{
		wall,
		thing("Beam", "B@", bay, extruded(`<IShapeProfileDef .AREA.,$,$,0.2,0.4,0.01,0.015,0.02,$,$>`, 6)),
		thing("Column", "C@", bay, facetedPipe(0.2)),
		thing("PipeFitting", "F@", bay, mapped(origin, facetedPipe(0.1), unmoved)),
	} {
		var properties []string
		for i := range 8 {
			properties = append(properties, fmt.Sprintf(`<PropertySingleValue 'Dimension %d',$,IFCLENGTHMEASURE(%d.25),$>`, i, len(element)))
		}
		content += relation("DefinesByProperties", "("+element+"),<PropertySet '0123456789012345678901',$,'Dimensions',$,("+strings.Join(properties, ",")+")>")
	}
	head, rest, _ := strings.Cut(string(sample(metres, content)), "DATA;\n")
	records, tail, _ := strings.Cut(rest, "ENDSEC;")
	slot := regexp.MustCompile(`#\d+|@`)
	texts, slots := slot.Split(records, -1), slot.FindAllString(records, -1)
	out := append(make([]byte, 0, size+4*len(records)), head+"DATA;\n"...)
	for i, step := 0, strings.Count(records, ";"); i == 0 || len(out) < size; i++ {
		for j, name := range slots {
			out = append(out, texts[j]...)
			if id, err := strconv.Atoi(name[1:]); err == nil {
				out = strconv.AppendInt(append(out, '#'), int64(id+i*step), 10)
			} else {
				out = fmt.Appendf(out, "%021d", i)
			}
		}
		out = append(out, texts[len(slots)]...)
	}
	return append(out, "ENDSEC;"+tail...)
}

// BenchmarkGenerated shows time growing with size, and the most memory that the
// process held, the file included, as a multiple of the file. For 500 MB:
//
//	go test ./internal/format/ifc -run '^$' -bench Generated -benchtime 1x -model-mb 500
func BenchmarkGenerated(b *testing.B) {
	for _, megabytes := range []int{*largest / 10, *largest / 3, *largest} {
		b.Run(fmt.Sprint(megabytes, "MB"), func(b *testing.B) {
			data := generated(megabytes << 20)
			b.SetBytes(int64(len(data)))
			debug.FreeOSMemory()
			var peak uint64
			var peakMutex sync.Mutex
			watch := func(done, total int) {
				if done%(total/50+1) == 0 || done == total {
					peakMutex.Lock()
					defer peakMutex.Unlock()
					peak = max(peak, heldMemory())
				}
			}
			for b.Loop() {
				model, err := ReadContext(b.Context(), data, Options{Progress: watch})
				if err != nil || len(model.Unbuilt) > 0 {
					b.Fatal(err, model)
				}
				watch(0, 0)
				b.StopTimer()
				runtime.GC()
				b.StartTimer()
			}
			b.ReportMetric(float64(peak)/float64(len(data)), "peak/file")
		})
	}
}

func heldMemory() uint64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return samples[0].Value.Uint64() - samples[1].Value.Uint64()
}

// BenchmarkCorpus reads every plain model of the corpus.
func BenchmarkCorpus(b *testing.B) {
	var files [][]byte
	size := 0
	for _, entry := range corpus.Table(b, "models/manifest.tsv") {
		if strings.HasSuffix(entry["file"], ".ifc") {
			files = append(files, corpus.Read(b, "models/"+entry["file"]))
			size += len(files[len(files)-1])
		}
	}
	for name, options := range map[string]Options{"shapes": {ShapesOnly: true}, "everything": {}} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(size))
			b.ReportAllocs()
			for b.Loop() {
				for _, data := range files {
					if _, err := ReadContext(b.Context(), data, options); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
