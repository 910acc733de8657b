// Records a run; any that still claims to be running has died. $id, $command, $host, $pid.
MATCH (r:Run {status: 'running'}) SET r.status = 'crashed';
CREATE (:Run {id: $id, command: $command, host: $host, pid: $pid, status: 'running', started: toString(datetime.truncate('second', datetime()))})
