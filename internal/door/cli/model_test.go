package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const blockAndBrokenWall = `ISO-10303-21;HEADER;FILE_SCHEMA(('IFC4'));ENDSEC;DATA;
#1=IFCSIUNIT(*,.LENGTHUNIT.,.MILLI.,.METRE.);#2=IFCUNITASSIGNMENT((#1));
#3=IFCBLOCK($,1000.,2000.,3000.);#4=IFCSHAPEREPRESENTATION($,'Body','CSG',(#3));#5=IFCPRODUCTDEFINITIONSHAPE($,$,(#4));
#6=IFCFOOTING('pad',$,$,$,$,$,#5);#7=IFCWALL('wall',$,'North',$,$,$,#99);
ENDSEC;END-ISO-10303-21;`

func TestModelPrintsShapesAndSaysWhatItCouldNotBuild(t *testing.T) {
	path := filepath.Join(t.TempDir(), "site.ifc")
	model := func(content string) (code int, stdout, stderr string) {
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		var out, errs bytes.Buffer
		code = Run([]string{"model", path, "--format", "tsv"}, nil, &out, &errs)
		return code, out.String(), errs.String()
	}
	code, stdout, stderr := model(blockAndBrokenWall)
	if want := "volume\npad\tIfcFooting\t0.00000\t0.00000\t0.00000\t1.00000\t2.00000\t3.00000\t6.000000000\n"; code != 0 || !strings.HasSuffix(stdout, want) {
		t.Errorf("exit %d, with\n%s", code, stdout)
	}
	if !strings.Contains(stderr, `not built: IfcWall wall "North": it refers to #99`) {
		t.Errorf("standard error is %q", stderr)
	}
	if code, _, stderr = model(blockAndBrokenWall[:150]); code != exitRefused || !strings.Contains(stderr, "site.ifc: line 3: the file is cut off") {
		t.Errorf("exit %d, with %q", code, stderr)
	}
}
