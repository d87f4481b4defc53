//go:build tools && unix

package workbench

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// TestParallelScript needs GNU parallel. In its first run, every job but one is killed.
func TestParallelScript(t *testing.T) {
	program, home := buildProgram(t), t.TempDir()
	dir, certificate := filepath.Join(home, "the jobs"), filepath.Join(home, "the proof")
	killer := filepath.Join(home, "killer")
	script := "#!/bin/sh\nfor last; do :; done\nif [ $1 = work ] && [ $last != 3 ]; then kill -9 $$; fi\nexec '" + program + "' \"$@\"\n"
	if err := os.WriteFile(killer, []byte(script), 0o777); err != nil {
		t.Fatal(err)
	}
	run := func(program string) outcome {
		cmd := exec.Command("sh", "../graphgames/cluster/parallel.sh", dir, "4", "hamilton", "n=7")
		cmd.Env = append(os.Environ(), "GRAPHGAMES="+program, "PROOF="+certificate, "MEM=64MB", "HOME="+home)
		return start(t, cmd)()
	}
	run(killer).expect(t, exitUnknown, "unknown\n", "job 3 is done", "jobs still needed: 0,1,2")
	if o := run(program).expect(t, exitSolved, "Breaker wins\n", "job 0 is done"); strings.Contains(o.stderr, "job 3") {
		t.Errorf("a finished job ran again:\n%s", o.stderr)
	}
	runLine("", "verify", certificate).expect(t, exitSolved, "Breaker wins")
}

// script runs a shell script with the given variables, and programs that print their arguments as sbatch and srun.
func script(t *testing.T, env string, args ...string) outcome {
	bin := t.TempDir()
	const mock = `#!/bin/sh
printf '%s ' "$@" "task=${SLURM_ARRAY_TASK_ID:-}" "limits=${SLURM_MEM_PER_NODE:-}${SLURM_MEM_PER_CPU:-}" >&2
echo 7
`
	for _, name := range []string{"sbatch", "srun"} {
		if err := os.WriteFile(filepath.Join(bin, name), []byte(mock), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	cmd := exec.Command("sh", args...)
	cmd.Env = append(strings.Fields(env), "PATH="+bin+":"+os.Getenv("PATH"))
	return start(t, cmd)()
}

func TestSlurmTaskTakesWhatItWasGranted(t *testing.T) {
	for env, want := range map[string]string{
		"SLURM_MEM_PER_NODE=64000 SLURM_MEM_PER_CPU=1000":                      "-mem 842MB -threads 1\n",
		"SLURM_MEM_PER_NODE=1000 SLURM_MEM_PER_CPU=8000 SLURM_CPUS_PER_TASK=2": "-mem 842MB -threads 2\n",
		"SLURM_MEM_PER_NODE=0 SLURM_MEM_PER_CPU=500 SLURM_CPUS_PER_TASK=2":     "-mem 842MB -threads 2\n",
	} {
		script(t, env, "../graphgames/cluster/task.sbatch", "echo", "work").expect(t, 0, want)
	}
	script(t, "SLURM_ARRAY_TASK_ID=5", "../graphgames/cluster/task.sbatch", "echo", "work").expect(t, 0, "-threads 1 5\n")
	script(t, "SLURM_ARRAY_TASK_ID=5", "../graphgames/cluster/task.sbatch", "echo", "merge").expect(t, 0, "-threads 1\n")
}

func TestSlurmArraysAreRanges(t *testing.T) {
	env := "SLURM_ARRAY_TASK_ID=5 GRAPHGAMES=" + buildProgram(t)
	o := script(t, env, "../graphgames/cluster/slurm.sh", filepath.Join(t.TempDir(), "jobs"), "1100", "misere", "goal=triangle", "n=8")
	o.expect(t, 0, "--array=0-1099 ")
	if strings.Contains(o.stderr, "task=5") {
		t.Errorf("the task of another array is inherited:\n%s", o.stderr)
	}
}

func TestSlurmTakesTheDirectoryLiterally(t *testing.T) {
	env, home := "GRAPHGAMES="+buildProgram(t), t.TempDir()
	for dir, want := range map[string][]string{
		"50%j":  {"/50%%j/job-%a.out ", "/50%%j/merge.out "},
		`a\b%j`: {`/a\\b%j/jobs.out --open-mode=append `, `/a\\b%j/merge.out `},
	} {
		script(t, env, "../graphgames/cluster/slurm.sh", filepath.Join(home, dir), "2", "hamilton", "n=7").expect(t, 0, want...)
	}
}

func TestSlurmWorkersGetTheTokenAndNoInheritedLimit(t *testing.T) {
	env := "LISTEN=127.0.0.1:0 SLURM_MEM_PER_NODE=64000 SLURM_MEM_PER_CPU=1000 GRAPHGAMES=" + buildProgram(t)
	script(t, env, "../graphgames/cluster/join.sbatch", "hamilton", "n=7").
		expect(t, 0, "--export=ALL ", "--no-kill ", "-mem 842MB ", "limits= ")
}
