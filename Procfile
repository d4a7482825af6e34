web: spadework serve
worker: spadework worker
