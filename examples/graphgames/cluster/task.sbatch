#!/bin/sh
#SBATCH --job-name=graphgames
#SBATCH --ntasks=1
#
# Runs a graphgames command within what Slurm has granted. In an array, the
# index of the task is added as the job number:
#
#   sbatch --array=0-63 task.sbatch graphgames work -dir DIR
set -eu

cpus=${SLURM_CPUS_PER_TASK:-1}
# A job submitted from a job can inherit the other kind of limit, so the lower one counts.
megabytes=${SLURM_MEM_PER_NODE:-0} for_cpus=$((${SLURM_MEM_PER_CPU:-0} * cpus))
if [ "$for_cpus" -gt 0 ] && { [ "$megabytes" -eq 0 ] || [ "$for_cpus" -lt "$megabytes" ]; }; then
	megabytes=$for_cpus
fi
# Only "work" has a job number, whatever array this was submitted from.
job=
for word; do
	[ "$word" != work ] || job=${SLURM_ARRAY_TASK_ID:-}
	[ "$word" != merge ] && [ "$word" != solve ] && [ "$word" != work ] || break
done
if [ "$megabytes" -gt 0 ]; then
	# The process may take 10% and 64 MB more than -mem.
	set -- "$@" -mem "$((megabytes > 80 ? (megabytes - 64) * 9 / 10 : 8))MB"
fi
# With exec, the program itself gets the SIGTERM of scancel or of the time limit.
exec "$@" -threads "$cpus" ${job:+"$job"}
