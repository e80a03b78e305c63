package store

import (
	"bytes"
	"io"
	"net"
	"net/url"
	"os"
	"os/exec"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/minio/minio-go/v7"
)

func opened(t *testing.T, where Location) *Store {
	t.Helper()
	db, err := Open(t.Context(), where)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { db.Close() })
	return db
}

func listen(t *testing.T) net.Listener {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	return listener
}

func until(t *testing.T, works func() error) {
	t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(200 * time.Millisecond) {
		if err := works(); err == nil {
			return
		} else if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

func TestAFullDiskLosesNothingAndPasses(t *testing.T) {
	db := opened(t, Location{Dir: t.TempDir()})
	write := func(change func(*Tx) error) error { return db.Write(t.Context(), "", change) }
	room := func(pages string) {
		if err := write(func(tx *Tx) error { return tx.exec("PRAGMA max_page_count = " + pages) }); err != nil {
			t.Fatal(err)
		}
	}
	careless := func(tx *Tx) error {
		_ = tx.PutSetting("before", "x")
		_ = tx.putFilePart("hash", 0, make([]byte, filePartBytes))
		return tx.PutSetting("after", "x")
	}
	room("1")
	if err := write(careless); Outage(err) != "The server's disk is full." {
		t.Fatalf("on a full disk: %v", err)
	}
	err := db.Read(t.Context(), func(tx *Tx) error {
		return tx.Dump(Tables[0], "", func(row Row) error { t.Errorf("a failed write left %v", row); return nil })
	})
	room("100000")
	if again := write(careless); err != nil || again != nil {
		t.Errorf("reading while full gave %v, and writing afterwards %v", err, again)
	}
}

func TestALostDatabaseIsReportedAndFoundAgain(t *testing.T) {
	address, err := url.Parse(os.Getenv("HOLDPOINT_TEST_POSTGRES"))
	if err != nil || address.Host == "" {
		t.Skip("HOLDPOINT_TEST_POSTGRES is not set; scripts/test starts a server")
	}
	// The test's own relay stands for the network.
	relay, target := listen(t), address.Host
	defer relay.Close()
	var cut atomic.Bool
	links := make(chan net.Conn, 100)
	go func() {
		for near, err := relay.Accept(); err == nil; near, err = relay.Accept() {
			far, err := new(net.Dialer).DialContext(t.Context(), "tcp", target)
			if err != nil {
				return
			}
			if links <- near; cut.Load() {
				near.Close()
			}
			go func() { _, _ = io.Copy(far, near); far.Close() }()
			go func() { _, _ = io.Copy(near, far); near.Close() }()
		}
	}()
	address.Host = relay.Addr().String()
	signals := newSignals()
	db, err := openPostgres(t.Context(), address.String(), signals)
	if err != nil {
		t.Fatal(err)
	}
	defer db.close()
	heard, stop := signals.Listen("outage")
	defer stop()
	writes := newCommitter(db)
	write := func() error { return writes.write("outage", Tx{ctx: t.Context()}, func(*Tx) error { return nil }) }
	until(t, write)
	cut.Store(true)
	for range len(links) {
		(<-links).Close()
	}
	if err := write(); Outage(err) == "" {
		t.Errorf("with the database gone: %v", err)
	}
	cut.Store(false)
	until(t, write)
	if signal := <-heard; signal.Body != nil {
		t.Errorf("viewers were not told to read again: %v", signal)
	}
}

// startS3 runs SeaweedFS on loopback, and returns a bucket's address.
func startS3(t *testing.T) string {
	t.Helper()
	if _, err := exec.LookPath("weed"); err != nil {
		t.Skip("SeaweedFS (weed) is not on the PATH; scripts/test installs it where micromamba is")
	}
	dir := t.TempDir()
	keys := `{"identities":[{"name":"test","credentials":[{"accessKey":"key","secretKey":"secret"}],"actions":["Admin","Read","Write","List"]}]}`
	if err := os.WriteFile(dir+"/s3.json", []byte(keys), 0o600); err != nil {
		t.Fatal(err)
	}
	args := []string{"server", "-s3", "-dir=" + dir, "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-s3.config=" + dir + "/s3.json", "-volume.max=20", "-master.volumeSizeLimitMB=16", "-master.telemetry=false", "-s3.port.iceberg=0"}
	var held []net.Listener
	var port string
	for _, flag := range []string{"master.port", "master.port.grpc", "volume.port", "volume.port.grpc", "filer.port", "filer.port.grpc", "s3.port.grpc", "s3.port"} {
		held = append(held, listen(t))
		port = strconv.Itoa(held[len(held)-1].Addr().(*net.TCPAddr).Port) //nolint:forcetypeassert // it is TCP
		args = append(args, "-"+flag+"="+port)
	}
	for _, listener := range held {
		listener.Close()
	}
	server := exec.CommandContext(t.Context(), "weed", args...)
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = server.Wait() })
	address := "http://key:secret@127.0.0.1:" + port + "/uploads/site"
	until(t, func() error {
		b, err := openBucket(t.Context(), address)
		if err == nil {
			return b.put(t.Context(), "ready", []byte("ready"))
		}
		_ = b.client.MakeBucket(t.Context(), b.name, minio.MakeBucketOptions{})
		return err
	})
	return address
}

func TestUploadsGoToAnS3Store(t *testing.T) {
	db := opened(t, Location{Dir: t.TempDir(), Bucket: startS3(t)})
	data := bytes.Repeat([]byte("IFCWALL"), 400_000)
	file := File{Hash: ContentHash(data), Name: "tower.ifc", Size: int64(len(data))}
	if err := db.PutContent(t.Context(), file.Hash, data); err != nil {
		t.Fatal(err)
	}
	read := func() (content []byte, err error) {
		err = db.Read(t.Context(), func(tx *Tx) error {
			if parts, _ := one(tx, scanValue[int], "SELECT COUNT(*) FROM file_parts"); parts > 0 {
				t.Error("the content is in the database")
			}
			content, err = tx.FileContent(file)
			return err
		})
		return content, err
	}
	if content, err := read(); !bytes.Equal(content, data) {
		t.Errorf("%d bytes came back: %v", len(content), err)
	}
	if err := db.bucket.put(t.Context(), file.Hash, bytes.ToLower(data)); err != nil {
		t.Fatal(err)
	}
	if _, err := read(); err == nil {
		t.Error("altered content was served")
	}
}
