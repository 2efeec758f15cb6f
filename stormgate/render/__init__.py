"""Drawing that every mode shares: the pipeline, the camera, instanced batches and effects."""
