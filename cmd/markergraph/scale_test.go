package main

import (
	"flag"
	"os"
	"testing"
	"time"

	"github.com/shirou/gopsutil/v4/process"

	"github.com/markergraph/markergraph/internal/testing/invent"
	"github.com/markergraph/markergraph/internal/testing/testdb"
)

var scale = flag.Int("papers", 122446, "how many papers BenchmarkSyntheticBuild makes")

// BenchmarkSyntheticBuild builds a synthetic corpus, grown from the output of extract that MARKERGRAPH_FACTS names.
func BenchmarkSyntheticBuild(b *testing.B) {
	facts, dir := os.Getenv("MARKERGRAPH_FACTS"), b.TempDir()
	if facts == "" {
		b.Fatal("set MARKERGRAPH_FACTS to a file that `markergraph extract` wrote")
	}
	invent.Grow(b, facts, *scale, dir)
	testdb.Empty(b)
	program := asProcess("build", dir)
	program.Stdout, program.Stderr = os.Stderr, os.Stderr
	b.ResetTimer()
	check(b, program.Start())
	ended, peaks := make(chan error, 1), map[string]uint64{}
	go func() { ended <- program.Wait() }()
	for ; len(ended) == 0; time.Sleep(250 * time.Millisecond) {
		for unit, pid := range map[string]int{"go-MB": program.Process.Pid, "neo4j-MB": testdb.Config.Status().PID} {
			if memory, err := (&process.Process{Pid: int32(pid)}).MemoryInfo(); err == nil {
				peaks[unit] = max(peaks[unit], memory.RSS>>20)
			}
		}
	}
	b.StopTimer()
	check(b, <-ended)
	b.ReportMetric(b.Elapsed().Seconds()*1000/float64(*scale), "ms/paper")
	for unit, peak := range peaks {
		b.ReportMetric(float64(peak), unit)
	}
	report, err := os.Stat(testdb.Config.Dir + "/report.html")
	check(b, err)
	b.ReportMetric(float64(report.Size())/1e6, "report-MB")
	slowest := time.Duration(0)
	for _, question := range [][]string{
		{"trace", "ResNet"}, {"papers", "--using", "ImageNet"}, {"top"}, {"top", "--with", "ImageNet"},
		{"countries"}, {"venues"}, {"spread"},
		{"spread", "--by", "country"}, {"spread", "ResNet"}, {"clusters"},
		{"roadmap", "ResNet"}, {"roadmap", "ResNet", "--lineage"}, {"lineage", "ResNet"}, {"missing"}, {"influence"},
		{"papers", "--about", "translation"}, {"top", "--no-surveys"}, {"missing", "--using", "ImageNet"},
		{"compare", "--using", "ImageNet"}, {"trend", "ResNet", "LSTM", "--by", "country"},
	} {
		began := time.Now()
		expect(b, 0, "", question...)
		slowest = max(slowest, time.Since(began))
		b.Log(question, time.Since(began))
	}
	b.ReportMetric(slowest.Seconds(), "s/slowest-question")
}
