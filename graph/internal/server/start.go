package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"github.com/markergraph/markergraph/internal/files/disk"
	"github.com/markergraph/markergraph/internal/files/memory"
)

// Start returns once the server answers. It waits as long as the process lives, since recovery
// after a crash can take minutes.
func (s Server) Start(ctx context.Context) (Instance, error) {
	exists, err := s.Exists()
	if err != nil {
		return Instance{}, err
	}
	if !exists { // make no workspace in which Neo4j could not start
		if _, err := s.plan(ctx); err != nil {
			return Instance{}, err
		}
	}
	lock, err := s.lock(ctx)
	if err != nil {
		return Instance{}, err
	}
	defer lock.Close()
	i, now := s.inspect()
	if now == stranded {
		if _, err := s.Stop(ctx); err != nil {
			return i, err
		}
	}
	torn := s.home("data", "databases", "neo4j", "corrupted-neostore.transaction.db") // where Neo4j keeps what it cuts from its log
	cutBefore, _ := os.ReadDir(torn)
	if now != live {
		if i, err = s.launch(ctx, i); err != nil {
			return i, err
		}
	}
	if err := s.await(ctx, i); err != nil {
		return i, err
	}
	if cut, _ := os.ReadDir(torn); len(cut) > len(cutBefore) {
		s.Log.Printf("Neo4j's last write was cut short, as a full disk does, and is set aside in %s. Run build again.", torn)
	}
	if now != live {
		s.Log.Printf("Neo4j is up, and stays up for later commands; `markergraph db stop` stops it.")
	} else if i.Small && !s.isSmall() {
		s.Log.Printf("Neo4j was started for a small collection. After `markergraph db stop`, it starts anew, and is quicker for a large one.")
	}
	return i, nil
}

// consoleTail is how many bytes of a failed server's output are shown: about a screen, which ends with the cause.
const consoleTail = 1200

// await returns once the instance listens, or has ended.
func (s Server) await(ctx context.Context, i Instance) error {
	for ctx.Err() == nil {
		if c, err := net.Dial("tcp", fmt.Sprint("127.0.0.1:", i.Bolt)); err == nil {
			return c.Close()
		}
		time.Sleep(pollInterval)
		if _, running := s.Running(); !running {
			console := s.home("console.log")
			out, _ := os.ReadFile(console)
			return fmt.Errorf("the database stopped while starting; %s ends:\n%s", console, out[max(0, len(out)-consoleTail):])
		}
	}
	return ctx.Err()
}

// A write that a full disk cut short leaves a torn end on the transaction log, and by default Neo4j never starts
// on it again. That transaction was not committed, so it may go. Without the line on file URLs, LOAD CSV would let any
// query read local files. With keep-alive for all requests, the server would make the driver set a timer for each row.
const configuration = `# Written anew at every start. Further settings go into extra.conf.
server.default_listen_address=127.0.0.1
server.bolt.listen_address=127.0.0.1:%[1]d
server.bolt.advertised_address=localhost:%[1]d
server.http.listen_address=127.0.0.1:%[2]d
server.http.advertised_address=localhost:%[2]d
server.memory.pagecache.size=%[3]dm
dbms.usage_report.enabled=false
client.allow_telemetry=false
server.bolt.telemetry.enabled=false
server.bolt.connection_keep_alive_for_requests=STREAMING
db.tx_log.preallocate=false
db.tx_log.rotation.retention_policy=keep_none
internal.dbms.tx_log.fail_on_corrupted_log_files=false
db.checkpoint.interval.time=1m
db.checkpoint.iops.limit=-1
db.transaction.monitor.check.interval=250ms
dbms.security.allow_csv_import_from_file_urls=false
dbms.security.http_static_content_security_policy_header=` + browserPolicy + "\n"

// browserPolicy lets Neo4j Browser reach this machine only. Under Neo4j's own policy, it fetches scripts and fonts from other hosts.
const browserPolicy = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; font-src 'self' data:; " +
	"connect-src 'self' ws://localhost:* ws://127.0.0.1:* http://localhost:* http://127.0.0.1:*; " +
	"base-uri 'none'; object-src 'none'; frame-ancestors 'none'"

// plan is how Neo4j is to be run on this machine.
type plan struct {
	java        string
	environment []string
	sizes
}

func (s Server) plan(ctx context.Context) (p plan, err error) {
	if p.sizes, err = sizesFor(memory.Available()); err != nil {
		return p, err
	}
	last, _ := s.inspect()
	if p.java, err = findJava(ctx, last.Java); err != nil {
		return p, err
	}
	p.environment, err = environmentFor(ctx, p.java, s.Dir)
	return p, err
}

func (s Server) launch(ctx context.Context, last Instance) (i Instance, err error) {
	p, err := s.plan(ctx)
	if err != nil {
		return i, err
	}
	lib, err := s.jars(ctx, p.environment)
	if err != nil {
		return i, err
	}
	s.Log.Printf("Starting Neo4j in %s...", s.Dir)
	classes := filepath.Join(lib, "*")
	exists, err := s.Exists()
	if err == nil && !exists {
		err = s.setPassword()
	}
	if err != nil {
		return i, err
	}
	if i.Bolt, i.HTTP, err = freePorts(last); err != nil {
		return i, err
	}
	if err := s.configure(i, p.sizes); err != nil {
		return i, err
	}
	return s.spawn(i, p, classes)
}

func (s Server) configure(i Instance, size sizes) error {
	extra, err := os.ReadFile(s.home("conf", "extra.conf")) // the user's own settings
	if err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	settings := fmt.Appendf(nil, configuration, i.Bolt, i.HTTP, size.pageCache)
	return disk.Write(s.home("conf", "neo4j.conf"), append(settings, extra...))
}

// spawn starts the process, and records it for later commands.
func (s Server) spawn(i Instance, p plan, classes string) (Instance, error) {
	console, err := os.Create(s.home("console.log"))
	if err != nil {
		return i, err
	}
	defer console.Close()
	i.Small, i.Java = s.isSmall(), p.java
	server := exec.Command(p.java, append(compilerFlags(i.Small), "-cp", classes, fmt.Sprintf("-Xmx%dm", p.heap),
		"-XX:+UseParallelGC", "-XX:+ExitOnOutOfMemoryError", "-Dfile.encoding=UTF-8", "--enable-native-access=ALL-UNNAMED",
		"--add-opens=java.base/java.nio=ALL-UNNAMED", "--add-opens=java.base/java.io=ALL-UNNAMED",
		"--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
		"org.neo4j.server.CommunityEntryPoint", homeFlag+s.home(), "--config-dir="+s.home("conf"), "--console-mode")...)
	server.Dir = s.home() // inspect knows the server by it
	server.Env, server.SysProcAttr = p.environment, detached()
	server.Stdout, server.Stderr = console, console
	if err := server.Start(); err != nil {
		return i, err
	}
	go func() { _ = server.Wait() }() // its end shows in Running
	i.PID = int32(server.Process.Pid)
	data, _ := json.Marshal(i)
	if err := disk.Write(s.instanceFile(), data); err != nil {
		return i, errors.Join(err, server.Process.Kill())
	}
	return i, nil
}

// freePorts keeps the last ports if they are free, so that bookmarks go on working.
func freePorts(last Instance) (bolt, http int, err error) {
	ports := []int{last.Bolt, last.HTTP}
	for i, port := range ports {
		l, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port))
		if err != nil {
			if l, err = net.Listen("tcp", "127.0.0.1:0"); err != nil {
				return 0, 0, err
			}
		}
		defer l.Close()
		ports[i] = l.Addr().(*net.TCPAddr).Port
	}
	return ports[0], ports[1], nil
}
