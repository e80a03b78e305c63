package lookahead_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/holdpoint/holdpoint/internal/testkit/servertest"
)

// BenchmarkBoardAfterAChange times, through the server, one new record and the
// recomputation of every package that follows it.
func BenchmarkBoardAfterAChange(b *testing.B) {
	for _, size := range []int{1_000, 10_000} {
		b.Run(fmt.Sprintf("%d packages %d records", size, 10*size), func(b *testing.B) {
			var packageRows, drawingRows, inspectionRows strings.Builder
			for i := range size {
				fmt.Fprintf(&packageRows, "WP-%d,Tower/L%d,S-%d:2,Rebar; Embeds,2026-03-12\n", i, i/20, i)
				fmt.Fprintf(&drawingRows, "S-%d,1,IFC,2026-01-05\nS-%d,2,IFC,2026-02-02\n", i, i)
				for n := range 8 {
					fmt.Fprintf(&inspectionRows, "IN-%d-%d,WP-%d,%s,Bay %d,Passed,2026-03-0%d\n", i, n, i, []string{"Rebar", "Embeds"}[n%2], n/4, n+1)
				}
			}
			person := servertest.Empty(b).Person("superintendent")
			for name, content := range map[string]string{
				"packages.csv":    "Package,Location,Drawings,Inspections,Start\n" + packageRows.String(),
				"drawings.csv":    "Drawing,Revision,Status,Published\n" + drawingRows.String(),
				"inspections.csv": inspections + inspectionRows.String(),
			} {
				person.Does("import_register", args{"file": person.Upload(name, []byte(content))})
			}
			for accepted := 1; b.Loop(); accepted++ {
				person.Does("accept_work", args{"package": fmt.Sprint("WP-", accepted%size)})
				person.Does("get_lookahead", args{"detail": true}).Want("counts.reviewable", fmt.Sprint(size-accepted))
			}
		})
	}
}
