// Measures one subject for run.js, in a process of its own, so that none inherits another's heap or compiled code.
const { measure } = await import(`../subjects/${process.argv[2]}.js`);
console.log(JSON.stringify(await measure()));
