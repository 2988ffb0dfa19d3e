## refuge
