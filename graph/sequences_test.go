package graph_test

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/markergraph/markergraph/analysis"
	"github.com/markergraph/markergraph/extract"
	"github.com/markergraph/markergraph/graph"
	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

var (
	sequences = flag.Int("sequences", 4, "how many random sequences of commands to try")
	firstSeed = flag.Int("first-seed", 0, "the seed of the first sequence")
)

const stepsInASequence = 12

// After any sequence of commands, the graph equals a fresh build of what the model says should be there.
// Whenever a command skips a stage, running all stages changes nothing. Even seeds are one process, as serve is, and odd ones many.
func TestRandomSequences(t *testing.T) {
	extractor, err := extract.New(extract.Options{})
	check(t, err)
	defer extractor.Close()
	for seed := *firstSeed; seed < *firstSeed+*sequences; seed++ {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			u := newUser(t, extractor, uint64(seed))
			u.load(u.folders[0], graph.LoadOptions{})
			steps := []func(){
				u.change, u.change, u.move, u.prune, u.remove, u.remove, u.undo, u.reuseName, u.replaceFacts, u.replaceFacts,
				u.correct, u.correctAtOnce, u.correctAtOnce, u.describe, u.forget, u.backUp, u.restore,
			}
			for range stepsInASequence {
				pick(u, steps)()
			}
			u.run(true, func(*graph.Run) error { return nil })
			u.checkReport()
			questions := analysis.Questions{DB: u.db}
			check(t, u.db.Ask(t.Context(), graph.Analysed, func() error {
				return questions.Tables(t.Context(), func(_ string, rows *graph.Table) error { return rows.WriteCSV(io.Discard) })
			}))
			got := testdb.Dump(t, u.db)
			testdb.Same(t, "beside a fresh build", got, u.buildAfresh())
		})
	}
}

// user runs random commands on two folders, and keeps the model in step.
type user struct {
	t         *testing.T
	random    *rand.Rand
	db        *graph.DB
	memory    *graph.Memory // that of db
	forgetful *graph.DB     // a connection whose memory is emptied before each use, and has no files
	reported  bool
	extractor *extract.Extractor
	papers    [][]byte // as TEI
	dir       string
	folders   []string
	onDisk    map[string]content
	clock     time.Time // dates the files, since a file system's own clock may not tick between two writes
	model     model
	backup    *model
}

func pick[T any](u *user, options []T) T { return options[u.random.IntN(len(options))] }

func newUser(t *testing.T, extractor *extract.Extractor, seed uint64) *user {
	u := &user{
		t: t, random: rand.New(rand.NewPCG(seed, 0)), extractor: extractor, dir: t.TempDir(),
		onDisk: map[string]content{}, clock: time.Now(), model: model{files: map[string]content{}},
	}
	u.connect(seed%2 == 0)
	const oneField = "2015-hawknet 2016-kitenet 2016-harborcam 2017-falconnet 2018-sgn-vision 2019-ospreydet 2020-merlindet"
	for name := range strings.FieldsSeq(oneField) {
		u.papers = append(u.papers, read(t, "../testdata/papers/"+name+".tei.xml"))
	}
	namesake := regexp.MustCompile(`<surname>\w+`).ReplaceAll(u.papers[len(u.papers)-1], []byte("<surname>Namesake"))
	u.papers = append(u.papers, bytes.ReplaceAll(namesake, []byte("<forename type=\"first\">"), []byte("<forename type=\"first\">X")))
	u.folders = []string{filepath.Join(u.dir, "papers"), latin1Folder(t, u.dir)}
	for i, folder := range u.folders { // these two are never touched, since a folder that is emptied is refused
		u.put(filepath.Join(folder, "fixed.xml"), content{paper: i})
	}
	for range 7 {
		u.put(u.anyPath(), u.anyContent())
	}
	return u
}

func (u *user) anyPath() string {
	return filepath.Join(pick(u, u.folders), fmt.Sprint(u.random.IntN(6), ".xml"))
}

func (u *user) anyContent() content {
	if u.random.IntN(8) == 0 {
		return content{damaged: true}
	}
	return content{paper: len(u.folders) + u.random.IntN(len(u.papers)-len(u.folders)), edition: u.random.IntN(4)}
}

func (u *user) put(path string, c content) {
	data := fmt.Appendf(bytes.Clone(u.papers[c.paper]), "<!-- edition %d -->", c.edition)
	if version := c.edition - 1; version > 0 { // an arXiv version, whose authors have changed a score
		stamp := fmt.Appendf(nil, `<idno type="arXiv">arXiv:1501.%05dv%d</idno></biblStruct></sourceDesc>`, c.paper+1, version)
		data = bytes.Replace(data, []byte("</biblStruct></sourceDesc>"), stamp, 1)
		data = bytes.Replace(data, []byte("</cell></row>\n  </table>"), fmt.Appendf(nil, "%d</cell></row></table>", version), 1)
	}
	if c.damaged {
		data = data[:100]
	}
	u.onDisk[path] = c
	u.writeDated(path, data)
}

func (u *user) writeDated(path string, data []byte) string {
	u.clock = u.clock.Add(time.Second)
	check(u.t, os.Chtimes(write(u.t, path, data), u.clock, u.clock))
	return path
}

func (u *user) correctionsFile() string {
	return filepath.Join(testdb.Config.Dir, graph.CorrectionsFile)
}

// run does one command's work. Whatever it was, questions about the linked graph must be answered afterwards.
func (u *user) run(analyse bool, work func(*graph.Run) error) {
	u.t.Helper()
	before := stateOf(u.t, u.db)
	u.runOn(u.db, analyse, work)
	if u.endProcess(); skipped(before, stateOf(u.t, u.db), analyse) {
		u.checkSkipped(analyse)
	}
	if analyse && !u.reported { // so that the memory has results that may go out of date
		u.report(u.db)
	}
}

func (u *user) runOn(db *graph.DB, analyse bool, work func(*graph.Run) error) {
	u.t.Helper()
	if analyse {
		check(u.t, update(u.t, db, work))
	} else {
		check(u.t, db.Update(u.t.Context(), "test", work))
	}
	check(u.t, db.Ask(u.t.Context(), graph.Linked, func() error { return nil }))
}

// sometimes says whether to analyse after a step. Never doing so would hide what an old analysis leaves behind, and always is slow.
func (u *user) sometimes() bool { return u.random.IntN(4) == 0 }

func (u *user) load(folder string, o graph.LoadOptions) {
	u.t.Logf("load %q, prune %v, metadata %q; on disk: %v", folder, o.Prune, o.Metadata, u.onDisk)
	o.Paths, o.Extractor = []string{folder}, u.extractor
	u.run(u.sometimes(), func(r *graph.Run) error {
		_, err := r.Load(u.t.Context(), o)
		return err
	})
	u.model.load(folder, u.onDisk, o.Prune)
}

func (u *user) change() {
	u.put(u.anyPath(), u.anyContent())
	u.load(pick(u, u.folders), graph.LoadOptions{})
}

func (u *user) move() {
	from, to := u.anyPath(), u.anyPath()
	if c, exists := u.onDisk[from]; exists {
		check(u.t, os.Remove(from))
		delete(u.onDisk, from)
		u.put(to, c)
	}
	u.load(pick(u, u.folders), graph.LoadOptions{})
}

func (u *user) prune() {
	path := u.anyPath()
	check(u.t, os.RemoveAll(path))
	delete(u.onDisk, path)
	u.load(filepath.Dir(path), graph.LoadOptions{Prune: u.random.IntN(3) > 0})
}

func (u *user) remove() {
	admitted := u.model.admitted()
	maps.DeleteFunc(admitted, func(_ string, c content) bool { return c.paper == 0 }) // one paper stays, for a graph to compare
	if len(admitted) == 0 {
		return
	}
	path := pick(u, slices.Sorted(maps.Keys(admitted)))
	u.t.Logf("remove %q", path)
	u.run(u.sometimes(), func(r *graph.Run) error {
		_, err := r.Remove(u.t.Context(), []string{path})
		return err
	})
	u.model.remove(admitted[path].paper)
}

// reuseName saves any paper under the name of one that was removed.
func (u *user) reuseName() {
	if len(u.model.bans) == 0 {
		return
	}
	if path := pick(u, u.model.bans).path; filepath.Base(path) != "fixed.xml" {
		u.put(path, u.anyContent())
		u.load(filepath.Dir(path), graph.LoadOptions{})
	}
}

// replaceFacts brings other facts for one file, under the same hash and extractor.
func (u *user) replaceFacts() {
	u.model.score = pick(u, []string{"61.5", "75.0", "77.7"})
	u.t.Logf("facts with %s", u.model.score)
	u.run(u.sometimes(), func(r *graph.Run) error {
		_, err := r.Load(u.t.Context(), graph.LoadOptions{Paths: []string{u.putFacts()}, Extractor: u.extractor})
		return err
	})
}

func (u *user) putFacts() (path string) {
	p := invent.New("OwlDet: Boats at Dusk", "Owl", 2021, "", "").Uses("dataset", "HarborCam")
	p.Score("OwlDet (ours)", "HarborCam", "mAP", u.model.score).Score("HawkNet", "HarborCam", "mAP", "50.7").Extractor = u.extractor.ID()
	return u.writeDated(filepath.Join(u.dir, "facts.jsonl"), read(u.t, invent.Write(u.t, p)))
}

func (u *user) undo() {
	if len(u.model.bans) == 0 {
		return
	}
	path := pick(u, u.model.bans).path
	u.t.Logf("undo %q", path)
	u.run(u.sometimes(), func(r *graph.Run) error {
		_, err := r.Readmit(u.t.Context(), []string{path})
		return err
	})
	u.model.undo(path)
}

// correct only edits the file. The next command comes upon it.
func (u *user) correct() {
	lines := []string{
		"# nothing", "rename KiteNet => Kite", "ignore AeroBirds", "merge FalconNet => HawkNet", "origin HawkNet => arXiv:1", "split mAP",
		"score KiteNet: Faster Aerial Object Detection | KiteNet | 55.0 => value: 56.1; setting: dev",
		"score KiteNet: Faster Aerial Object Detection | HawkNet | 50.7 => drop",
	}
	u.model.corrections = pick(u, lines) + "\n" + pick(u, lines)
	u.t.Logf("correct %q", u.model.corrections)
	write(u.t, u.correctionsFile(), []byte(u.model.corrections))
}

// correctAtOnce adds a line or takes the last one back, with no other change, so that stages can be skipped.
func (u *user) correctAtOnce() {
	const score, table = "score KiteNet: Faster Aerial Object Detection | ", "table KiteNet: Faster Aerial Object Detection | 1 => "
	lines := []string{
		score + "KiteNet | 55.0 => 0.72", score + "HawkNet | 50.7 => drop", score + "HawkNet | 50.7 => right",
		score + "HawkNet | 50.7 => own: yes",
		table + "drop", table + "dataset: HarborCam", table + "direction: lower", table + "metric: WER", table + "task: kite counting",
		table + "kind: ablation", "rename HawkNet => Hawk", "noparent KiteNet => HawkNet",
	}
	u.run(true, func(*graph.Run) error { return nil })
	if last := strings.LastIndex(u.model.corrections, "\n"); last >= 0 && u.random.IntN(3) == 0 {
		u.model.corrections = u.model.corrections[:last]
	} else {
		u.model.corrections += "\n" + pick(u, lines)
	}
	u.t.Logf("correct at once %q", u.model.corrections)
	write(u.t, u.correctionsFile(), []byte(u.model.corrections))
	u.run(true, func(*graph.Run) error { return nil })
	u.checkReport()
}

func (u *user) describe() {
	stem, year := pick(u, []string{"fixed", "0", "1", "2"}), 2010+u.random.IntN(12)
	row := fmt.Sprint(stem, ".xml,", year, ",", pick(u, []string{"ACL,", "Odd Venue,NO", ",BR"}))
	f := metadataFile{path: filepath.Join(pick(u, u.folders), "metadata.csv"), text: "file,year,venue,countries\n" + row}
	u.load(pick(u, u.folders), graph.LoadOptions{Metadata: []string{write(u.t, f.path, []byte(f.text))}})
	u.model.remember(f)
}

func (u *user) forget() {
	if len(u.model.metadata) == 0 {
		return
	}
	path := pick(u, u.model.metadata).path
	u.t.Logf("forget %q", path)
	u.run(u.sometimes(), func(r *graph.Run) error { return r.ForgetMetadata(u.t.Context(), []string{path}) })
	u.model.forget(path)
}

func (u *user) backUp() {
	u.t.Log("back up")
	u.run(false, func(r *graph.Run) error {
		_, err := r.Backup(u.t.Context(), filepath.Join(u.dir, "backup"))
		return err
	})
	backup := u.model.clone()
	u.backup = &backup
}

func (u *user) restore() {
	if u.backup == nil {
		u.backUp()
		return
	}
	u.t.Log("restore")
	u.run(u.sometimes(), func(r *graph.Run) error {
		_, err := r.Restore(u.t.Context(), filepath.Join(u.dir, "backup"))
		return err
	})
	u.model = u.backup.clone()
}

// buildAfresh loads exactly the model's files, metadata and corrections into an empty database, and returns its dump.
func (u *user) buildAfresh() []string {
	testdb.Empty(u.t)
	write(u.t, u.correctionsFile(), []byte(u.model.corrections))
	o := graph.LoadOptions{Extractor: u.extractor}
	for path, c := range u.model.admitted() {
		u.put(path, c)
		o.Paths = append(o.Paths, path)
	}
	if u.model.score != "" {
		o.Paths = append(o.Paths, u.putFacts())
	}
	for _, f := range u.model.metadata {
		o.Metadata = append(o.Metadata, write(u.t, f.path, []byte(f.text)))
	}
	u.runOn(u.withoutMemory(), true, func(r *graph.Run) error {
		_, err := r.Load(u.t.Context(), o)
		return err
	})
	return testdb.Dump(u.t, u.db)
}
